import type { Board } from '../../core/board.js';
import { type Measure, Weights } from './measure.js';

/**
 * About how many guesses good play needs, on average, among `size` candidates. A handful take 2 − 1/size;
 * beyond that each further guess divides them by about twice the number of pegs. Fitted to searched positions.
 */
export function typicalGuesses({ pegs }: Board, size: number): number {
  const divisor = 2.1 * pegs;
  const crowding = Math.max(0, size - 2) / (0.9 * divisor);
  return 2 - 1 / size + Math.log(1 + crowding ** 2) / (2 * Math.log(divisor));
}

/** Ratings are counted in these parts of a guess, so that they are whole and their sums exact. */
const ESTIMATE_SCALE = 1024;

const byPegs: Measure[] = [];

/** Rates a guess by the guesses that will probably be needed after it. Not a bound: it orders and prunes. */
export function estimateOn(board: Board): Measure {
  byPegs[board.pegs] ??= {
    weights: new Weights((size) => Math.round(ESTIMATE_SCALE * size * typicalGuesses(board, size))),
    hitBonus: ESTIMATE_SCALE,
    ideal: (size) => ESTIMATE_SCALE * (size - 1),
  };
  return byPegs[board.pegs];
}
