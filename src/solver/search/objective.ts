import { type Cutoffs, type LowerBound, Weights } from '../kernel/measure.js';

/** What an exact search keeps as low as it can. */
export interface Objective {
  /** What each candidate pays for a guess. */
  readonly turnCost: number;
  /** The cost of one or two candidates, which are best played in turn. */
  fewCost(size: number, depth: number): number;
  /** Whether the best guess's lower bound, being this, is sure to be its true cost. */
  isMet(size: number, depth: number, bound: number): boolean;
  /** For `depth` guesses, the next included, none of which has more than `branching` parts besides all black. */
  lowerBound(branching: number, depth: number): LowerBound;
}

/** The guesses summed over every secret, all of which must be found in time. */
export const TOTAL_GUESSES: Objective = {
  turnCost: 1,
  fewCost: (size, depth) => (size <= depth ? 2 * size - 1 : Infinity),
  // Then no part has more than two codes.
  isMet: (size, _, bound) => bound <= 2 * size,
  lowerBound: (branching, depth) => ({
    depth,
    countsMisses: false,
    weights: new Weights((size) => cheapestTree(size, branching, depth - 1)),
    // The secret that the guess finds needs no further guess.
    hitBonus: 1,
    ideal: (size) => cheapestTree(size, branching, depth) - size,
    // A part costs 2 · size − 1, and at least one more for each code that two guesses have no room for.
    cutoffs(size, ceiling): Cutoffs {
      const leastParts = Math.max(-size, 2 * size - ceiling + 1);
      if (depth <= 2) return { leastParts: Math.max(leastParts, size), cap: 1, overflow: 0 };
      const overflow = depth === 3 ? 0 : Math.max(0, branching + 2 - leastParts);
      return { leastParts, cap: branching + 1, overflow };
    },
  }),
};

/** The secrets that are not found in time. */
export const SECRETS_MISSED: Objective = {
  turnCost: 0,
  fewCost: (size, depth) => Math.max(0, size - depth),
  isMet: (_, depth) => depth <= 2,
  lowerBound: (branching, depth) => ({
    depth,
    countsMisses: true,
    weights: new Weights((size) => Math.max(0, size - capacity(branching, depth - 1))),
    hitBonus: depth === 1 ? 1 : 0,
    ideal: (size) => Math.max(0, size - capacity(branching, depth)),
    // With two guesses, one secret of each part is found.
    cutoffs: (size, ceiling) => ({
      leastParts: depth === 2 ? Math.max(0, size - ceiling + 1) : -size,
      cap: size,
      overflow: 0,
    }),
  }),
};

/**
 * The fewest guesses in all that could find each of `size` secrets within `depth` guesses: one secret found at
 * once, `branching` with two guesses, `branching`² with three, and so on. Infinite if they do not fit.
 */
export function cheapestTree(size: number, branching: number, depth: number): number {
  let total = 0;
  for (let unfound = size, room = 1, level = 0; unfound > 0; unfound -= room, room *= branching) {
    if (++level > depth) return Infinity;
    total += unfound;
  }
  return total;
}

/** The most secrets that such a tree holds. */
export function capacity(branching: number, depth: number): number {
  return depth === 0 ? 0 : 1 + branching * capacity(branching, depth - 1);
}
