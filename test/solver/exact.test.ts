import { describe, expect, test } from 'vitest';
import { CLASSIC, evaluate, nextGuess } from '../../src/index.js';
import { expectExact } from './exactness.js';
import { naiveSearch } from './naive-search.js';
import { board, randomGame } from './positions.js';

describe.each([false, true])('with consistentOnly %s', (consistentOnly) => {
  test('classic positions after random guesses are solved exactly', () => {
    const naive = naiveSearch(CLASSIC, consistentOnly);
    for (let seed = 0; seed < 40; seed++) {
      const { history } = randomGame(CLASSIC, seed, (turns) => naive.fitting(turns).length <= 24);
      expectExact(naive, { board: CLASSIC, history, consistentOnly }, consistentOnly ? 6 : 5);
    }
  });

  test.each([
    board(2, 2),
    board(2, 5),
    board(3, 3),
    board(4, 2),
    board(5, 2),
    board(3, 4, false),
    board(4, 4, false),
  ])('the whole of %j is solved exactly', (small) => {
    const naive = naiveSearch(small, consistentOnly);
    const all = naive.fitting([]);
    const worstCase = naive.depthFor(all);
    const play = (strategy) => evaluate({ board: small, strategy, consistentOnly });
    expect(play('optimal').totalGuesses).toBe(naive.total(all));
    expect(play('best')).toMatchObject({ totalGuesses: naive.total(all, worstCase), worstCase });
    for (let seed = 0; seed < 10; seed++) {
      const { history } = randomGame(small, seed, (turns) => turns.length > seed % 4);
      expectExact(naive, { board: small, history, consistentOnly }, worstCase);
    }
  });
});

test('once five guesses are out of reach, best keeps the shortest worst case that is left', () => {
  const history = '1111:-,1111:-,1111:-,1111:-';
  expect(nextGuess({ board: CLASSIC, history })).toMatchObject({
    exact: true,
    candidates: 625,
    worstCase: 5,
  });
});
