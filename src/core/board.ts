import { invalidRequest } from './error.js';
import { parseWholeNumber } from './fields.js';
import { quote } from './words.js';

export interface Board {
  readonly pegs: number;
  readonly colors: number;
  /** Whether a colour may appear twice in a code. It binds secrets and guesses alike. */
  readonly repeats: boolean;
}

export const MIN_PEGS = 2;
export const MAX_PEGS = 10;
export const MIN_COLORS = 2;
export const MAX_COLORS = 12;

export const CLASSIC: Board = { pegs: 4, colors: 6, repeats: true };
export const SUPER: Board = { pegs: 5, colors: 8, repeats: true };
export const BULLS_AND_COWS: Board = { pegs: 4, colors: 10, repeats: false };

/** Reads the three board fields out of a request; those left out are the classic board's. */
export function parseBoard(fields: Partial<Board> = {}): Board {
  const { pegs = CLASSIC.pegs, colors = CLASSIC.colors, repeats = CLASSIC.repeats } = fields;
  parseWholeNumber(pegs, 'pegs', MIN_PEGS, MAX_PEGS);
  parseWholeNumber(colors, 'colors', MIN_COLORS, MAX_COLORS);
  if (typeof repeats !== 'boolean') {
    throw invalidRequest(`repeats must be true or false, not ${quote(repeats)}.`, '/repeats');
  }
  if (!repeats && colors < pegs) {
    throw invalidRequest(
      `Without repeats, ${pegs} pegs need at least ${pegs} colors, not ${colors}.`,
      '/colors',
    );
  }
  return { pegs, colors, repeats };
}

export function countCodes({ pegs, colors, repeats }: Board): number {
  let count = 1;
  for (let peg = 0; peg < pegs; peg++) count *= repeats ? colors : colors - peg;
  return count;
}

export function isSameBoard(a: Board, b: Board): boolean {
  return a.pegs === b.pegs && a.colors === b.colors && a.repeats === b.repeats;
}

/** "4×6", or "4×10 without repeats". */
export function describeBoard({ pegs, colors, repeats }: Board): string {
  return `${pegs}×${colors}${repeats ? '' : ' without repeats'}`;
}
