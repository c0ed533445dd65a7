import type { Board } from '../../core/board.js';
import { type Measure, Weights } from '../kernel/measure.js';

/** Ratings are whole numbers, so half a point sends a tie to the guess that could be the secret. */
const TIE_BREAK = 0.5;

const knuth: Measure = {
  hitBonus: TIE_BREAK,
  ideal: () => 1 - TIE_BREAK,
  cutoffs(size, ceiling) {
    const largest = Math.min(size, Math.ceil(ceiling + TIE_BREAK) - 1);
    return { leastParts: largest <= 2 ? Math.ceil(size / largest) : 0, cap: largest, overflow: 0 };
  },
};

function summing(weigh: (size: number) => number): Measure {
  return { weights: new Weights(weigh), hitBonus: TIE_BREAK, ideal: (size) => size * weigh(1) - TIE_BREAK };
}

/**
 * A logarithm in whole numbers, for which log(ab) = log(a) + log(b) holds exactly. With rounded or floating
 * ones, splits of equal entropy such as 4+1+1+1+1 and 2+2+2+2 would not tie.
 */
function wholeLog(value: number): number {
  for (let factor = 2; factor * factor <= value; factor++) {
    if (value % factor === 0) return wholeLog(factor) + wholeLog(value / factor);
  }
  return Math.round(Math.log(value) * 2 ** 28);
}

/** The strategies that look one guess ahead. */
export const HEURISTICS = {
  knuth,
  'expected-size': summing((size) => size * size),
  // The entropy is log n − Σ size · log size / n: the smallest sum has the most.
  entropy: summing((size) => size * wholeLog(size)),
  'most-parts': summing(() => -1),
} satisfies Record<string, Measure>;

export type Heuristic = keyof typeof HEURISTICS;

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
