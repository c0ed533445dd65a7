import type { Budget } from '../budget.js';
import type { Measure } from '../measures/measure.js';
import type { CodeSet, CodeTable } from './code-table.js';
import { LANES } from './exports.js';
import { type Workspace, workspaceFor } from './workspace.js';

export interface RatedGuess {
  readonly guess: number;
  readonly rating: number;
}

const EVERY_LANE = 2 ** LANES - 1;

const byRating = (a: RatedGuess, b: RatedGuess): number => a.rating - b.rating || a.guess - b.guess;

/** Rates every allowed guess against a set of candidates, and keeps the best. All the solver's speed is here. */
export class Sieve {
  readonly table: CodeTable;
  readonly consistentOnly: boolean;
  readonly budget: Budget;

  // The shortlist being made. Fields rather than closures: this runs millions of times a search.
  #kept: RatedGuess[] = [];
  #keep = 1;
  #ceiling = 0;

  constructor(table: CodeTable, consistentOnly: boolean, budget: Budget) {
    this.table = table;
    this.consistentOnly = consistentOnly;
    this.budget = budget;
  }

  /**
   * The `keep` guesses with the lowest ratings below `ceiling`, lowest first. A guess is left out when renaming
   * the colours in `unplayed` (a bit each), or those that no candidate has, gives a lower one.
   */
  shortlist(
    set: CodeSet,
    unplayed: number,
    measure: Measure,
    keep: number,
    ceiling = Infinity,
  ): RatedGuess[] {
    const workspace = this.#hold(set, unplayed, measure);
    this.#kept = [];
    this.#keep = keep;
    this.#ceiling = ceiling;
    this.#demand(workspace, set, measure);

    const ideal = measure.ideal(set.length);
    // In a small set some candidate is often ideal, and then no other guess need be looked at.
    const candidatesFirst = keep === 1 && set.length <= 2 * this.table.feedbackCount;
    if (this.consistentOnly || candidatesFirst) this.#siftCandidates(workspace, set, measure, ideal);
    if (!this.consistentOnly) {
      const goal = candidatesFirst ? ideal + measure.hitBonus : ideal;
      this.#sift(workspace, set, measure, goal, 0, this.table.guesses, EVERY_LANE);
    }

    this.budget.spend(400 + workspace.found[1] * blockWork(this.table, set.length));
    return this.#trim();
  }

  /** The most work that one shortlist on `size` candidates can take. */
  passWork(size: number): number {
    const blocks = Math.ceil(this.table.guesses / LANES);
    return (this.consistentOnly ? Math.min(size, blocks) : blocks) * blockWork(this.table, size);
  }

  #hold(set: CodeSet, unplayed: number, measure: Measure): Workspace {
    const workspace = workspaceFor(this.table);
    const { kernel, candidates, weights, found } = workspace;
    for (let index = 0; index < set.length; index++) candidates[index] = set[index];
    const absent = ~kernel.hold(set.length) & (2 ** this.table.board.colors - 1);
    // The lower twin of a guess is only sure to be in a whole table.
    if (this.table.isWhole) kernel.ruleOutTwins(unplayed, absent);
    else kernel.ruleOutTwins(0, 0);

    const source = measure.weights?.upTo(set.length);
    if (source) for (let size = 0; size <= set.length; size++) weights[size] = source[size];
    kernel.rateBy(source ? weights.byteOffset : 0, measure.hitBonus);
    found[1] = 0;
    return workspace;
  }

  #siftCandidates(workspace: Workspace, set: CodeSet, measure: Measure, goal: number): void {
    for (let index = 0; index < set.length && this.#ceiling > goal; ) {
      const first = set[index] - (set[index] % LANES);
      let lanes = 0;
      while (index < set.length && set[index] < first + LANES) lanes |= 1 << (set[index++] - first);
      this.#sift(workspace, set, measure, goal, first, first + LANES, lanes);
    }
  }

  #sift(
    workspace: Workspace,
    set: CodeSet,
    measure: Measure,
    goal: number,
    from: number,
    to: number,
    lanes: number,
  ): void {
    const { kernel, ratings, found } = workspace;
    for (let first = from; first < to && this.#ceiling > goal; first += LANES) {
      first = kernel.sift(first, to, lanes);
      if (first === to) return;
      for (let lane = 0; lane < LANES; lane++) {
        if (found[0] & (1 << lane)) this.#kept.push({ guess: first + lane, rating: ratings[lane] });
      }
      if (this.#kept.length >= 2 * this.#keep - 1) {
        this.#ceiling = this.#trim()[this.#keep - 1].rating;
        this.#demand(workspace, set, measure);
      }
    }
  }

  #trim(): RatedGuess[] {
    const kept = this.#kept;
    if (kept.length > 1) kept.sort(byRating);
    if (kept.length > this.#keep) kept.length = this.#keep;
    return kept;
  }

  #demand({ kernel }: Workspace, set: CodeSet, measure: Measure): void {
    const hurdles = this.#ceiling === Infinity ? undefined : measure.hurdles?.(set.length, this.#ceiling);
    kernel.demand(this.#ceiling, hurdles?.leastParts ?? 0, hurdles?.roof ?? 0, hurdles?.spill ?? 255);
  }
}

/** The work of rating one block of guesses against `size` candidates. */
function blockWork({ board, feedbackCount }: CodeTable, size: number): number {
  const perCandidate = size < 2 * feedbackCount && board.pegs <= 5 ? 3 : 1.5 + feedbackCount / 5;
  return 20 + size * perCandidate;
}
