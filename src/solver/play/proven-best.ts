import type { Budget } from '../budget.js';
import { Sieve } from '../kernel/sieve.js';
import { ExactSearch } from '../search/exact.js';
import type { Plan } from '../search/plan.js';
import { type Choice, choiceOf } from './choice.js';
import type { Situation } from './situation.js';

/** What is known of the smallest worst case that a board permits, counted from turn 1. */
export interface WorstCase {
  readonly least: number;
  readonly most: number;
}

export const UNKNOWN_WORST_CASE: WorstCase = { least: 1, most: Infinity };

/** The cheapest plan within `depth` guesses or, if there is none, within the fewest that will do. */
export function solveWithin(search: ExactSearch, { set, symmetry }: Situation, depth: number): Plan {
  search.expectToProve(set);
  for (let allowed = Math.max(1, depth); ; allowed++) {
    const plan = search.solve(set, symmetry, allowed);
    if (plan) return plan;
  }
}

/**
 * `best` by exact search, or undefined if the budget is too small. Where the board's worst case is not known
 * exactly, the guess is still proven if it would be the right one whatever that is.
 */
export function searchBest(
  situation: Situation,
  { least, most }: WorstCase,
  consistentOnly: boolean,
  budget: Budget,
): Choice | undefined {
  const { table, history, set, symmetry } = situation;
  const search = new ExactSearch(new Sieve(table, consistentOnly, budget));
  const cheapest = budget.attempt(() => solveWithin(search, situation, most - history.length));
  if (cheapest === undefined) return undefined;

  let plan = cheapest;
  const proven = budget.attempt(() => {
    while (plan.worst > least - history.length) {
      const shorter = search.solve(set, symmetry, plan.worst - 1);
      if (shorter === undefined) break;
      if (shorter.total > plan.total) return false;
      plan = shorter;
    }
    return true;
  });
  return choiceOf(table, plan, proven === true && table.isWhole);
}
