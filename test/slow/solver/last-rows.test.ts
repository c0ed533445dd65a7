import { describe, expect, test } from 'vitest';
import { CLASSIC, nextGuess, STRATEGIES, SUPER } from '../../../src/index.js';
import { expectHighestChance, playEvery } from '../../solver/exactness.js';
import { naiveSearch } from '../../solver/naive-search.js';
import { board, randomGame, refusalOf, turnOf } from '../../solver/positions.js';

describe.each([false, true])('with consistentOnly %s', (consistentOnly) => {
  test.each([
    [1, 60],
    [2, 60],
    [3, 30],
  ])('classic positions with %i guesses left are played for the highest chance', (guessesLeft, most) => {
    const naive = naiveSearch(CLASSIC, consistentOnly);
    for (let seed = 0; seed < 10; seed++) {
      const { history } = randomGame(CLASSIC, seed, (turns) => naive.fitting(turns).length <= most);
      expectHighestChance(naive, { board: CLASSIC, history, consistentOnly }, guessesLeft);
    }
  });

  test.each([
    board(2, 6),
    board(3, 3),
    board(3, 4),
    board(5, 2),
    board(4, 4, false),
    { ...board(3, 4, false), repeatsInGuesses: true },
  ])('so is the whole of %j, in games of any length', (small) => {
    const naive = naiveSearch(small, consistentOnly);
    for (const guessesLeft of [1, 2, 3, 4, 5])
      expectHighestChance(naive, { board: small, history: [], consistentOnly }, guessesLeft);
  });
});

test.each(STRATEGIES)('%s plays a candidate on the last row, on a board of any size', (strategy) => {
  const history = ['1122', '3344', '5612'].map((guess) => turnOf('2516', guess));
  for (const position of [
    { board: CLASSIC, history },
    { board: SUPER, history: '11223:ox' },
    { board: board(6, 7), history: '112233:ooox' },
    { board: { ...board(4, 6, false), repeatsInGuesses: true }, opening: '1122' },
  ]) {
    const { consistent, winChance, candidates } = nextGuess({ ...position, strategy, guessesLeft: 1 });
    expect({ consistent, winChance }).toEqual({ consistent: true, winChance: 1 / candidates });
  }
});

test.each(['knuth', 'most-parts', 'random-consistent'])(
  "%s's winChance is the share that it then finds",
  (strategy) => {
    const small = board(3, 5);
    const naive = naiveSearch(small);
    playEvery(
      { board: small, strategy, guessesLeft: 3 },
      naive.codesOf(naive.fitting([])),
      ({ winChance }, lengths) => {
        expect(winChance).toBe(lengths.filter(Number.isFinite).length / lengths.length);
      },
    );
  },
);

test.each([CLASSIC, SUPER, board(6, 9)])('on %j, rows to spare change nothing', (played) => {
  for (let seed = 0; seed < 4; seed++) {
    const { history } = randomGame(played, seed, (turns) => turns.length === 2 * seed);
    const usual = nextGuess({ board: played, history });
    const winChance = usual.worstCase === null ? null : 1;
    const estimatedWinChance = winChance === null && played === SUPER ? 1 : undefined;
    expect(nextGuess({ board: played, history, guessesLeft: 12 })).toEqual({
      ...usual,
      winChance,
      estimatedWinChance,
    });
  }
});

test('with five rows, optimal gives up its one guess in 1,296 games to be sure', () => {
  const naive = naiveSearch(CLASSIC);
  const lengths = playEvery(
    { board: CLASSIC, strategy: 'optimal', guessesLeft: 5 },
    naive.codesOf(naive.fitting([])),
  );
  expect(lengths.reduce((sum, length) => sum + length)).toBe(5626);
});

test.each([0, 51, 1.5, '3'])('guessesLeft %j is refused', (guessesLeft) => {
  expect(refusalOf(() => nextGuess({ board: CLASSIC, guessesLeft })).pointer).toBe('/guessesLeft');
});
