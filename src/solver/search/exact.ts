import type { CodeSet } from '../kernel/code-table.js';
import type { Sieve } from '../kernel/sieve.js';
import { Floor } from '../measures/floor.js';
import { Memory } from './memory.js';
import { type Plan, partsOf } from './plan.js';
import type { Symmetry } from './symmetry.js';

interface Known {
  /** No plan has a lower total. It rises as the search learns more. */
  floor: number;
  /** The most promising guess, which is tried first. */
  readonly lead: number;
  /** The cheapest plan, once it is proven. */
  plan: Plan | undefined;
}

/**
 * Branch and bound. The total of a set is one guess for each of its codes, plus the totals of the parts that the
 * guess leaves. The search holds a floor under each total, and gives up on a guess once the floors of its parts
 * add up to a plan already in hand.
 *
 * The plan found depends on the set and the depth alone, never on the limit or on what is remembered.
 */
export class ExactSearch {
  readonly #sieve: Sieve;
  readonly #memory = new Memory<Known>();
  readonly #floors = new Map<number, Floor>();

  constructor(sieve: Sieve) {
    this.#sieve = sieve;
  }

  /** The cheapest plan that needs at most `depth` guesses, if its total is below `limit`. */
  solve(set: CodeSet, symmetry: Symmetry, depth = Infinity, limit = Infinity): Plan | undefined {
    if (set.length <= 2) {
      const total = 2 * set.length - 1;
      return set.length <= depth && total < limit ? { guess: set[0], total, worst: set.length } : undefined;
    }
    const known = this.#know(set, symmetry, depth);
    if (known.floor >= limit) return undefined;
    if (known.plan) return known.plan;

    let best = this.#follow(set, symmetry, known.lead, depth, limit);
    let toBeat = best?.total ?? limit;
    if (toBeat > known.floor) {
      const ceiling = toBeat - set.length;
      const rivals = this.#sieve.shortlist(set, symmetry.unplayed, this.floorAt(depth), Infinity, ceiling);
      for (const { guess, rating } of symmetry.withoutTwins(rivals, set)) {
        if (Math.max(set.length + rating, known.floor) >= toBeat) break;
        if (guess === known.lead) continue;
        best = this.#follow(set, symmetry, guess, depth, toBeat) ?? best;
        toBeat = best?.total ?? limit;
      }
    }
    known.floor = toBeat;
    known.plan = best;
    return best;
  }

  /** Runs out of budget at once if a proof is hopeless. Proofs take many passes, and more on larger sets. */
  expectToProve(set: CodeSet): void {
    this.#sieve.budget.expect(this.#sieve.passWork(set.length) * Math.max(60, set.length / 2));
  }

  /** Rates a guess by the least that its parts could cost, when `depth` guesses are left with it. */
  floorAt(depth: number): Floor {
    let floor = this.#floors.get(depth);
    if (!floor) {
      floor = new Floor(this.#sieve.table.feedbackCount - 1, depth);
      this.#floors.set(depth, floor);
    }
    return floor;
  }

  /** The cheapest plan that starts with this guess. Its floor is raised in three steps, each dearer than the last. */
  #follow(set: CodeSet, before: Symmetry, guess: number, depth: number, limit: number): Plan | undefined {
    const parts = partsOf(this.#sieve, set, guess);
    if (parts === undefined) return undefined;

    // From the parts' sizes alone.
    const { weights } = this.floorAt(depth);
    const floors = parts.map((part) => weights.of(part.length));
    let total = floors.reduce((sum, floor) => sum + floor, set.length);

    // From the best split of each part. Small parts give the most for the work.
    const symmetry = before.after(guess);
    for (let index = 0; index < parts.length && total < limit; index++) {
      if (parts[index].length <= 2) continue;
      const { floor } = this.#know(parts[index], symmetry, depth - 1);
      total += floor - floors[index];
      floors[index] = floor;
    }
    if (total >= limit) return undefined;

    // From solving each part. Large parts are the furthest above their floors.
    let worst = 1;
    for (let index = parts.length - 1; index >= 0; index--) {
      const others = total - floors[index];
      const plan = this.solve(parts[index], symmetry, depth - 1, limit - others);
      if (plan === undefined) return undefined;
      total = others + plan.total;
      worst = Math.max(worst, 1 + plan.worst);
    }
    return { guess, total, worst };
  }

  #know(set: CodeSet, symmetry: Symmetry, depth: number): Known {
    const recalled = this.#memory.recall(set, depth);
    if (recalled) return recalled;
    const [lead] = this.#sieve.shortlist(set, symmetry.unplayed, this.floorAt(depth), 1);
    const floor = lead ? set.length + lead.rating : Infinity;
    return this.#memory.remember(set, depth, { floor, lead: lead?.guess ?? set[0], plan: undefined });
  }
}
