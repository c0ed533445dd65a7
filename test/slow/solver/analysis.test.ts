import { expect, test } from 'vitest';
import { guessBoard } from '../../../src/core/board.js';
import { analyze, CLASSIC, nextGuess, parseHistory, SUPER } from '../../../src/index.js';
import { estimateWinChance } from '../../../src/solver/play/win-estimate.js';
import { ListedState } from '../../../src/solver/state/state.js';
import { expectNaiveAnalysis, expectReviewToAgree } from '../../solver/naive-analysis.js';
import { naiveSearch } from '../../solver/naive-search.js';
import { board, codeDrawer, randomGame } from '../../solver/positions.js';

test.each([undefined, 3])(
  'after 1123:ooo with %s rows left, every line equals a naive search',
  (guessesLeft) => {
    const history = [{ guess: '1123', feedback: 'ooo' }];
    expectNaiveAnalysis(naiveSearch(CLASSIC), { board: CLASSIC, history, guessesLeft, limit: 20 });
  },
);

test('reviews agree with analyses where some turns are estimated', () => {
  expectReviewToAgree(SUPER, '85362', ['11112', '12345', '66778', '35162']);
  expectReviewToAgree(board(6, 7), '714352', ['111223', '345566']);
});

test('a chance that is not proven has an estimate beside it, and a proven one has none', () => {
  const position = { board: SUPER, history: '11223:ox', guessesLeft: 4 };
  const hint = nextGuess(position);
  expect(hint).toMatchObject({ winChance: null, estimatedWinChance: expect.closeTo(0.45, 0.7) });
  const [line] = analyze({ ...position, limit: 0, guesses: [hint.guess] }).guesses;
  expect(line).toMatchObject({ winChance: null, estimatedWinChance: hint.estimatedWinChance });
  expect(nextGuess({ board: CLASSIC, guessesLeft: 3 })).not.toHaveProperty('estimatedWinChance');
});

test('an estimated chance is as close to the proven one as the manual says', () => {
  const errors = [];
  for (const played of [CLASSIC, board(4, 8), board(4, 10, false), SUPER]) {
    for (let seed = 0; seed < 16; seed++) {
      const turns = (played === SUPER ? 2 : 1) + (seed % 2);
      const { history } = randomGame(played, seed, ({ length }) => length === turns);
      const guessesLeft = seed % 4 === 0 ? 4 : 3;
      const [{ guess, winChance }] = analyze({ board: played, history, guessesLeft, limit: 1 }).best;
      if (winChance === null || winChance === 1) continue;
      const state = ListedState.after(played, parseHistory(played, history));
      errors.push(Math.abs(estimateWinChance(state, guess, guessesLeft, false) - winChance));
    }
  }
  const mean = errors.reduce((sum, error) => sum + error) / errors.length;
  expect([errors.length, mean.toFixed(3), Math.max(...errors).toFixed(3)]).toEqual([41, '0.003', '0.034']);
});

test.each([board(10, 2), board(5, 10), board(7, 7, false), board(6, 9), board(10, 12), board(10, 12, false)])(
  'the longest analysis of %j gives every line its parts',
  (played) => {
    const { history } = randomGame(played, 1, ({ length }) => length === 1);
    const guesses = Array.from({ length: 10 }, codeDrawer(guessBoard(played), 2));
    const analysis = analyze({ board: played, history, guesses, limit: 50, guessesLeft: 4 });
    expect(analysis.best.length).toBeGreaterThan(5);
    expect(analysis.guesses.map(({ guess }) => guess)).toEqual(guesses);
    for (const { parts } of [...analysis.best, ...analysis.guesses])
      expect(parts.reduce((sum, { share }) => sum + share, 0)).toBeCloseTo(1, 2);
  },
);
