import { describe, expect, test } from 'vitest';
import { findCandidates, fits, nextGuess, parseHistory } from '../../src/index.js';
import { Budget } from '../../src/solver/budget.js';
import { findFeedback, findLowest } from '../../src/solver/large/find.js';
import { survey } from '../../src/solver/large/survey.js';
import { naiveCodes, naiveScore } from '../naive.js';
import { board, codeDrawer, playAgainst, randomGame, refusalOf } from './positions.js';

describe.each([board(4, 6), board(5, 4), board(4, 8, false), board(9, 2)])(
  'constraint search on %j',
  (small) => {
    const codes = naiveCodes(small);

    test('finds what listing every code finds', () => {
      for (let seed = 0; seed < 12; seed++) {
        const { history: written } = randomGame(small, seed, (turns) => turns.length > seed % 4);
        const history = parseHistory(small, written);
        const fitting = codes.filter((code) =>
          written.every((turn) => naiveScore(code, turn.guess) === turn.feedback),
        );
        const guess = codeDrawer(small, -seed)();
        const feedback = [...findFeedback(small, history, guess, new Budget())];

        expect(survey(small, history, new Budget())).toMatchObject({ codes: fitting, count: fitting.length });
        expect(findLowest(small, history, new Budget())).toBe(fitting[0]);
        expect(new Set(feedback.map(({ black, white }) => 'o'.repeat(black) + 'x'.repeat(white)))).toEqual(
          new Set(fitting.map((code) => naiveScore(code, guess))),
        );
      }
    });
  },
);

describe('a board too large to list', () => {
  const large = board(6, 9);
  const { secret, history } = randomGame(large, 1, (turns) => turns.length === 4);

  test.each([
    {},
    { consistentOnly: true },
    { strategy: 'first-consistent' },
    { strategy: 'random-consistent' },
  ])('is played to the end by %j', (options) => {
    const played = parseHistory(large, playAgainst(secret, { board: large, ...options }));
    const probes = played.filter(({ guess }, turn) => !fits(guess, played.slice(0, turn)));
    expect(played.length).toBeLessThanOrEqual(15);
    if (Object.keys(options).length > 0) expect(probes).toEqual([]);
  });

  test('gives examples that fit where it cannot count', () => {
    const largest = board(10, 12);
    const early = randomGame(largest, 2, (turns) => turns.length === 2).history;
    const { candidates, examples } = findCandidates({ board: largest, history: early, limit: 50 });
    expect(candidates).toBeNull();
    expect(new Set(examples.filter((code) => fits(code, parseHistory(largest, early)))).size).toBe(50);
  });

  test.each(['optimal', 'knuth'])('is refused by %s, which points to best', (strategy) => {
    expect(refusalOf(() => nextGuess({ board: large, strategy }))).toMatchObject({
      kind: 'too-large',
      message: expect.stringContaining('"best"'),
    });
  });

  test.each(['optimal', 'knuth'])('is finished by %s once one code is left', (strategy) => {
    const late = randomGame(large, 1, (turns) => turns.length === 15).history;
    expect(nextGuess({ board: large, history: late, strategy })).toMatchObject({
      guess: secret,
      worstCase: 1,
    });
  });

  test('gets the same answer whatever was asked before', () => {
    const first = nextGuess({ board: large, history });
    nextGuess({ board: board(5, 8), history: '11223:ox,45678:xx' });
    expect(nextGuess({ board: large, history })).toEqual(first);
  });
});
