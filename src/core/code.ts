import { type Board, countCodes } from './board.js';
import { listed } from './words.js';
import type { Code } from './written.js';

export type { Code };

/** The colours' symbols, lowest first. A board uses the first `colors` of them. */
export const SYMBOLS = '1234567890AB';

export function symbolsOf(board: Board): string {
  return SYMBOLS.slice(0, board.colors);
}

/** "1 to 6", or "1 to 9, 0 and A". */
export function describeSymbols({ colors }: Board): string {
  if (colors <= 9) return `1 to ${colors}`;
  return listed(['1 to 9', ...SYMBOLS.slice(9, colors)]);
}

/** The colour of each peg, counted from 0. */
export function colorsOf(code: Code): number[] {
  return Array.from(code, (symbol) => SYMBOLS.indexOf(symbol));
}

export function makeCode(colors: ArrayLike<number>): Code {
  return Array.from(colors, (color) => SYMBOLS[color]).join('');
}

/** Sorts codes lowest first. Plain text order would put 0 before 1. */
export function compareCodes(a: Code, b: Code): number {
  let peg = 0;
  while (peg < a.length - 1 && a[peg] === b[peg]) peg++;
  return SYMBOLS.indexOf(a[peg]) - SYMBOLS.indexOf(b[peg]);
}

/** The board's codes in order, counted from 0. A uniform index gives a uniform code. */
export function codeAt(board: Board, index: number): Code {
  const free = [...symbolsOf(board)];
  let sharingPrefix = countCodes(board);
  let rest = index;
  let code = '';
  while (code.length < board.pegs) {
    sharingPrefix /= free.length;
    const choice = Math.floor(rest / sharingPrefix);
    rest %= sharingPrefix;
    code += free[choice];
    if (!board.repeats) free.splice(choice, 1);
  }
  return code;
}

/** The inverse of `codeAt`. */
export function indexOfCode(board: Board, code: Code): number {
  if (board.repeats)
    return [...code].reduce((index, symbol) => index * board.colors + SYMBOLS.indexOf(symbol), 0);
  const free = [...symbolsOf(board)];
  let index = 0;
  for (const symbol of code) {
    const choice = free.indexOf(symbol);
    index = index * free.length + choice;
    free.splice(choice, 1);
  }
  return index;
}

/** Every code, lowest first. The largest board has 6e10 of them: check `countCodes` before asking. */
export function allCodes(board: Board): Code[] {
  return Array.from({ length: countCodes(board) }, (_, index) => codeAt(board, index));
}
