import type { CodeSet } from '../kernel/code-table.js';
import type { Sieve } from '../kernel/sieve.js';
import { estimateOn } from '../measures/estimate.js';
import { ExactSearch } from './exact.js';
import { Memory } from './memory.js';
import { type Plan, partsOf } from './plan.js';
import type { Symmetry } from './symmetry.js';

/** Twins are dropped after shortlisting, so the list must start longer than it should end. */
const ROOM_FOR_TWINS = 12;

/** The `count` guesses with the best estimates, best first. */
export function promisingGuesses(sieve: Sieve, set: CodeSet, symmetry: Symmetry, count: number): number[] {
  const keep = count === 1 || !symmetry.hasMirrors ? count : count * ROOM_FOR_TWINS;
  const rated = sieve.shortlist(set, symmetry.unplayed, estimateOn(sieve.table.board), keep);
  return symmetry
    .withoutTwins(rated, set)
    .slice(0, count)
    .map(({ guess }) => guess);
}

/**
 * For sets too large to prove: at every turn it plays out only the `width` guesses that look most promising, and
 * keeps the one that does best. Small sets are solved exactly. Its plans are real strategies, with true totals.
 */
export class Lookahead {
  readonly #sieve: Sieve;
  readonly #width: number;
  readonly #exact: ExactSearch;
  readonly #memory = new Memory<Plan>();

  constructor(sieve: Sieve, width: number) {
    this.#sieve = sieve;
    this.#width = width;
    this.#exact = new ExactSearch(sieve);
  }

  /** Tries some first guesses, and yields each plan that beats the last: a caller out of budget keeps the latest. */
  *improvements(
    set: CodeSet,
    symmetry: Symmetry,
    tries: number,
    depth = Infinity,
    limit = Infinity,
  ): Generator<Plan> {
    let toBeat = limit;
    for (const guess of promisingGuesses(this.#sieve, set, symmetry, tries)) {
      const plan = this.#follow(set, symmetry, guess, depth, toBeat);
      if (plan === undefined) continue;
      toBeat = plan.total;
      yield plan;
    }
  }

  #follow(set: CodeSet, before: Symmetry, guess: number, depth: number, limit: number): Plan | undefined {
    const parts = partsOf(this.#sieve, set, guess);
    if (parts === undefined) return undefined;
    const { weights } = this.#exact.floorAt(depth);
    let total = parts.reduce((sum, part) => sum + weights.of(part.length), set.length);
    if (total >= limit) return undefined;

    const symmetry = before.after(guess);
    let worst = 1;
    for (const part of parts) {
      const others = total - weights.of(part.length);
      const plan = this.#solve(part, symmetry, depth - 1, limit - others);
      if (plan === undefined || others + plan.total >= limit) return undefined;
      total = others + plan.total;
      worst = Math.max(worst, 1 + plan.worst);
    }
    return { guess, total, worst };
  }

  #solve(set: CodeSet, symmetry: Symmetry, depth: number, limit: number): Plan | undefined {
    if (set.length <= this.#sieve.table.feedbackCount) return this.#exact.solve(set, symmetry, depth, limit);
    const recalled = this.#memory.recall(set, depth);
    if (recalled) return recalled;
    const plan = [...this.improvements(set, symmetry, this.#width, depth, limit)].at(-1);
    return plan && this.#memory.remember(set, depth, plan);
  }
}
