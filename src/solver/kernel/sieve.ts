import type { Budget } from '../budget.js';
import type { Hurdles, Measure } from '../measures/measure.js';
import type { CodeSet, CodeTable } from './code-table.js';
import { LANES } from './exports.js';
import { type RatedGuess, Shortlist } from './shortlist.js';
import { type Workspace, workspaceFor } from './workspace.js';

const EVERY_LANE = 2 ** LANES - 1;
const NO_HURDLES: Hurdles = { leastParts: -255, roof: 0, spill: 255 };
const WORK_TO_START = 1000;
const WORK_AN_OFFER = 150;

/** One pass of the guesses over a set of candidates. */
interface Pass {
  readonly workspace: Workspace;
  readonly set: CodeSet;
  readonly measure: Measure;
  readonly shortlist: Shortlist;
  /** The pass ends early once the shortlist's ceiling is down to this. */
  goal: number;
}

/** Rates every allowed guess against a set of candidates, and keeps the best. Every strategy is built on it. */
export class Sieve {
  readonly table: CodeTable;
  readonly consistentOnly: boolean;
  readonly budget: Budget;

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
    const shortlist = new Shortlist(keep, ceiling);
    const pass: Pass = { workspace, set, measure, shortlist, goal: measure.ideal(set.length) };
    demand(pass);

    // In a small set some candidate is often ideal, and then no other guess need be looked at.
    const { feedbackCount, guesses, size } = this.table;
    if (this.consistentOnly || (keep === 1 && set.length <= feedbackCount && guesses === size)) {
      siftCandidates(pass);
      pass.goal += measure.hitBonus;
    }
    if (!this.consistentOnly) sift(pass, 0, guesses, EVERY_LANE);

    this.budget.spend(WORK_TO_START + workspace.kernel.takeWork() + WORK_AN_OFFER * shortlist.offers);
    return shortlist.guesses();
  }

  /** The most work that one shortlist on `size` candidates can take. */
  passWork(size: number): number {
    const { board, feedbackCount, guesses } = this.table;
    const blocks = Math.min(Math.ceil(guesses / LANES), this.consistentOnly ? size : Infinity);
    return blocks * (15 * feedbackCount + size * (0.5 * board.pegs + 0.25 * feedbackCount));
  }

  #hold(set: CodeSet, unplayed: number, measure: Measure): Workspace {
    const workspace = workspaceFor(this.table);
    const { kernel, candidates, weights } = workspace;
    for (let index = 0; index < set.length; index++) candidates[index] = set[index];
    const absent = ~kernel.hold(set.length) & ((1 << this.table.board.colors) - 1);
    // The lower twin of a guess is only sure to be in a whole table.
    if (this.table.isWhole) kernel.ruleOutTwins(unplayed, absent);
    else kernel.ruleOutTwins(0, 0);

    const source = measure.weights?.upTo(set.length);
    if (source) for (let size = 0; size <= set.length; size++) weights[size] = source[size];
    kernel.rateBy(source ? weights.byteOffset : 0, measure.hitBonus);
    return workspace;
  }
}

function siftCandidates(pass: Pass): void {
  const { set, shortlist, goal } = pass;
  for (let index = 0; index < set.length && shortlist.ceiling > goal; ) {
    const first = set[index] - (set[index] % LANES);
    let lanes = 0;
    while (index < set.length && set[index] < first + LANES) lanes |= 1 << (set[index++] - first);
    sift(pass, first, first + LANES, lanes);
  }
}

function sift(pass: Pass, from: number, to: number, lanes: number): void {
  const { workspace, shortlist, goal } = pass;
  const { kernel, ratings, passed } = workspace;
  for (let first = from; first < to && shortlist.ceiling > goal; first += LANES) {
    first = kernel.sift(first, to, lanes);
    if (first === to) return;
    for (let lane = 0; lane < LANES; lane++)
      if (passed[0] & (1 << lane)) shortlist.offer(first + lane, ratings[lane]);
    demand(pass);
  }
}

function demand({ workspace, set, measure, shortlist: { ceiling } }: Pass): void {
  const { leastParts, roof, spill } = measure.hurdles?.(set.length, ceiling) ?? NO_HURDLES;
  workspace.kernel.demand(ceiling, leastParts, roof, spill);
}
