import { type Hurdles, type Measure, Weights } from './measure.js';

/**
 * The fewest guesses in all that could find each of `size` secrets within `depth` guesses, if no guess has more
 * than `branching` parts besides all black: one secret found at once, `branching` with two guesses, `branching`²
 * with three, and so on. Infinite if they do not fit.
 */
export function cheapestTree(size: number, branching: number, depth: number): number {
  let total = 0;
  for (let unfound = size, room = 1, level = 0; unfound > 0; unfound -= room, room *= branching) {
    if (++level > depth) return Infinity;
    total += unfound;
  }
  return total;
}

/** Rates a guess by a floor under the guesses needed after it: each part at the cost of its cheapest tree. */
export class Floor implements Measure {
  readonly weights: Weights;
  /** The secret that the guess finds needs no further guess. */
  readonly hitBonus = 1;
  readonly #branching: number;
  readonly #depth: number;

  /** `depth` includes the guess being rated. */
  constructor(branching: number, depth: number) {
    this.#branching = branching;
    this.#depth = depth;
    this.weights = new Weights((size) => cheapestTree(size, branching, depth - 1));
  }

  ideal(size: number): number {
    return cheapestTree(size, this.#branching, this.#depth) - size;
  }

  /** A part costs 2 · size − 1, and at least one more for each code that two guesses have no room for. */
  hurdles(size: number, ceiling: number): Hurdles {
    const leastParts = Math.max(-size, 2 * size - ceiling + 1);
    if (this.#depth <= 2) return { leastParts: Math.max(leastParts, size), roof: 1, spill: 0 };
    const mostParts = this.#branching + 2;
    const spill = this.#depth === 3 ? 0 : Math.max(0, mostParts - leastParts);
    return { leastParts, roof: this.#branching + 1, spill };
  }
}
