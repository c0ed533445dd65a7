import { expect, test } from 'vitest';
import { CLASSIC, findCandidates } from '../../src/index.js';
import { naiveCodes, naiveScore } from '../naive.js';
import { board, naiveChances, randomGame } from './positions.js';

test.each([CLASSIC, board(3, 12, false), { ...board(4, 8, false), repeatsInGuesses: true }])(
  'on %j the candidates, their pages and their shares are those of a naive count',
  (played) => {
    const codes = naiveCodes(played);
    for (let seed = 0; seed < 8; seed++) {
      const { history } = randomGame(played, seed, (turns) => turns.length === seed % 4);
      const fitting = codes.filter((code) =>
        history.every(({ guess, feedback }) => naiveScore(code, guess) === feedback),
      );
      for (const offset of [0, 7, fitting.length - 1, fitting.length]) {
        expect(findCandidates({ board: played, history, offset, limit: 5 })).toEqual({
          candidates: fitting.length,
          examples: fitting.slice(offset, offset + 5),
          chances: naiveChances(played, fitting),
        });
      }
    }
  },
);
