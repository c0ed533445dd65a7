import type { CodeSet } from '../kernel/code-table.js';
import type { Sieve } from '../kernel/sieve.js';

/** A way to find every secret in a set. Only its first guess is kept: the rest can be searched for again. */
export interface Plan {
  readonly guess: number;
  /** Guesses in all, summed over the secrets. */
  readonly total: number;
  /** Guesses for the slowest secret. */
  readonly worst: number;
}

/** The sets that a guess leaves, smallest first; or undefined if the guess would tell nothing. */
export function partsOf({ table, budget }: Sieve, set: CodeSet, guess: number): CodeSet[] | undefined {
  budget.spend(2000 + 25 * set.length);
  const parts: CodeSet[] = [];
  // An insertion sort: on lists this short, the built-in one took a tenth of the whole search.
  for (const { set: part } of table.split(set, guess)) {
    let place = parts.length;
    for (; place > 0 && parts[place - 1].length > part.length; place--) parts[place] = parts[place - 1];
    parts[place] = part;
  }
  return parts.length === 1 && parts[0].length === set.length ? undefined : parts;
}
