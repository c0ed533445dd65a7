import { expect, test } from 'vitest';
import { parseCode } from '../../../src/index.js';
import { codeDrawer, EVERY_BOARD, playAgainst } from '../../solver/positions.js';

test.each(EVERY_BOARD)('best finds a secret on %j, with legal codes', (board) => {
  const secret = codeDrawer(board, board.pegs * board.colors)();
  const guesses = playAgainst(secret, { board }).map(({ guess }) => guess);
  expect(guesses.map((guess) => parseCode(board, guess))).toEqual(guesses);
  expect(guesses.length).toBeLessThanOrEqual(board.pegs + board.colors);
});
