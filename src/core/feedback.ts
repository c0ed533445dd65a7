import type { Board } from './board.js';

export interface Feedback {
  /** Pegs of the right colour in the right place. */
  readonly black: number;
  /** Pegs of the right colour in the wrong place. */
  readonly white: number;
}

/** One `o` a black, then one `x` a white: the order says nothing of positions. */
export function makeFeedback({ black, white }: Feedback): string {
  return 'o'.repeat(black) + 'x'.repeat(white);
}

export function isSameFeedback(a: Feedback, b: Feedback): boolean {
  return a.black === b.black && a.white === b.white;
}

export function isAllBlack(board: Board, { black }: Feedback): boolean {
  return black === board.pegs;
}

/** With every other peg in its place, the last one has no wrong place to be in. */
export function isPossibleFeedback({ pegs }: Board, { black, white }: Feedback): boolean {
  return black + white <= pegs && !(black === pegs - 1 && white === 1);
}

/** Every feedback that the number of pegs allows: fewest blacks first, then fewest whites. */
export function allFeedback(board: Board): Feedback[] {
  const counts = Array.from({ length: board.pegs + 1 }, (_, count) => count);
  return counts
    .flatMap((black) => counts.map((white) => ({ black, white })))
    .filter((feedback) => isPossibleFeedback(board, feedback));
}
