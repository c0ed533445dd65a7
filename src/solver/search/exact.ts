import type { CodeSet } from '../kernel/code-table.js';
import type { Sieve } from '../kernel/sieve.js';
import { Floor } from '../measures/floor.js';
import { Memory } from './memory.js';
import type { Plan } from './plan.js';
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
  readonly #branching: number;
  readonly #memory = new Memory<Known>();
  readonly #floors = new Map<number, Floor>();

  constructor(sieve: Sieve) {
    this.#sieve = sieve;
    this.#branching = sieve.table.feedbackCount - 1;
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
    let best = this.follow(set, symmetry, known.lead, depth, limit);
    let toBeat = best?.total ?? limit;
    if (toBeat > known.floor) {
      const rivals = this.#sieve.shortlist(
        set,
        symmetry.unplayed,
        this.#floor(depth),
        Infinity,
        toBeat - set.length,
      );
      for (const { guess, rating } of symmetry.withoutTwins(rivals, set)) {
        if (Math.max(set.length + rating, known.floor) >= toBeat) break;
        if (guess === known.lead) continue;
        best = this.follow(set, symmetry, guess, depth, toBeat) ?? best;
        toBeat = best?.total ?? limit;
      }
    }
    known.floor = toBeat;
    known.plan = best;
    return best;
  }

  follow(
    set: CodeSet,
    before: Symmetry,
    guess: number,
    depth = Infinity,
    limit = Infinity,
  ): Plan | undefined {
    this.#sieve.budget.spend(500 + 20 * set.length);
    const { weights } = this.#floor(depth);
    const open: CodeSet[] = [];
    let total = set.length;
    let worst = 1;
    for (const { set: part } of this.#sieve.table.split(set, guess)) {
      if (part.length === set.length) return undefined;
      total += weights.of(part.length);
      if (part.length > 2) open.push(part);
      else worst = Math.max(worst, 1 + part.length);
    }
    if (total >= limit) return undefined;
    open.sort((a, b) => b.length - a.length);

    const symmetry = before.after(guess);
    const floors: number[] = [];
    for (const part of open) {
      const { floor } = this.#know(part, symmetry, depth - 1);
      floors.push(floor);
      total += floor - weights.of(part.length);
      if (total >= limit) return undefined;
    }
    for (const [index, part] of open.entries()) {
      const others = total - floors[index];
      const plan = this.solve(part, symmetry, depth - 1, limit - others);
      if (!plan) return undefined;
      total = others + plan.total;
      worst = Math.max(worst, 1 + plan.worst);
    }
    return { guess, total, worst };
  }

  #know(set: CodeSet, symmetry: Symmetry, depth: number): Known {
    const recalled = this.#memory.recall(set, depth);
    if (recalled) return recalled;
    const [lead] = this.#sieve.shortlist(set, symmetry.unplayed, this.#floor(depth), 1);
    const floor = lead ? set.length + lead.rating : Infinity;
    return this.#memory.remember(set, depth, { floor, lead: lead?.guess ?? set[0], plan: undefined });
  }

  #floor(depth: number): Floor {
    let floor = this.#floors.get(depth);
    if (!floor) {
      floor = new Floor(this.#branching, depth);
      this.#floors.set(depth, floor);
    }
    return floor;
  }
}
