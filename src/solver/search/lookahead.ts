import type { CodeSet } from '../kernel/code-table.js';
import type { Sieve } from '../kernel/sieve.js';
import { estimateOn } from '../measures/estimate.js';
import { cheapestTree } from '../measures/floor.js';
import { ExactSearch } from './exact.js';
import { Memory } from './memory.js';
import type { Plan } from './plan.js';
import type { Symmetry } from './symmetry.js';

/** Each level looks at this many times fewer guesses than the one above it. */
export const NARROWING = 4;

/** Twins are dropped after shortlisting, so the list must start longer than it should end. */
const ROOM_FOR_TWINS = 8;

/**
 * For sets too large to prove: plays out only the guesses that look most promising, and keeps the one that
 * does best. Small sets are solved exactly. Its plans are real strategies, so their totals are true.
 */
export class Lookahead {
  readonly #sieve: Sieve;
  readonly #exact: ExactSearch;
  readonly #memories: Memory<Plan>[] = [];

  constructor(sieve: Sieve) {
    this.#sieve = sieve;
    this.#exact = new ExactSearch(sieve);
  }

  /** Tries `width` guesses, and yields each plan that beats the last: a caller out of budget keeps the latest. */
  *improvements(
    set: CodeSet,
    symmetry: Symmetry,
    width: number,
    depth = Infinity,
    limit = Infinity,
  ): Generator<Plan> {
    let toBeat = limit;
    for (const guess of this.promising(set, symmetry, width)) {
      const plan = this.follow(set, symmetry, guess, Math.ceil(width / NARROWING), depth, toBeat);
      if (plan === undefined) continue;
      toBeat = plan.total;
      yield plan;
    }
  }

  /** The `count` guesses with the best estimates, best first. */
  promising(set: CodeSet, symmetry: Symmetry, count: number): number[] {
    const keep = count === 1 ? 1 : count * ROOM_FOR_TWINS;
    const rated = this.#sieve.shortlist(set, symmetry.unplayed, estimateOn(this.#sieve.table.board), keep);
    return symmetry
      .withoutTwins(rated, set)
      .slice(0, count)
      .map(({ guess }) => guess);
  }

  /** A plan that starts with `guess` and tries `width` guesses in each part, if it costs less than `limit`. */
  follow(
    set: CodeSet,
    before: Symmetry,
    guess: number,
    width: number,
    depth: number,
    limit: number,
  ): Plan | undefined {
    const { table } = this.#sieve;
    const parts = table.split(set, guess).map((part) => part.set);
    if (parts[0]?.length === set.length) return undefined;
    parts.sort((a, b) => b.length - a.length);

    const symmetry = before.after(guess);
    const floors = parts.map((part) => cheapestTree(part.length, table.feedbackCount - 1, depth - 1));
    let total = floors.reduce((sum, floor) => sum + floor, set.length);
    let worst = 1;
    for (const [index, part] of parts.entries()) {
      if (total >= limit) return undefined;
      const plan = this.#solve(part, symmetry, width, depth - 1);
      if (plan === undefined) return undefined;
      total += plan.total - floors[index];
      worst = Math.max(worst, 1 + plan.worst);
    }
    return total < limit ? { guess, total, worst } : undefined;
  }

  #solve(set: CodeSet, symmetry: Symmetry, width: number, depth: number): Plan | undefined {
    if (set.length <= this.#sieve.table.feedbackCount) return this.#exact.solve(set, symmetry, depth);
    this.#memories[width] ??= new Memory();
    const memory = this.#memories[width];
    const recalled = memory.recall(set, depth);
    if (recalled) return recalled;
    const plan = [...this.improvements(set, symmetry, width, depth)].at(-1);
    return plan && memory.remember(set, depth, plan);
  }
}
