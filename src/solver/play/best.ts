// The two strategies that search: `optimal`, which proves its guess or refuses, and `best`, which always plays.

import { type Board, countCodes, describeBoard } from '../../core/board.js';
import { Budget, MILLISECOND } from '../budget.js';
import type { CodeTable } from '../kernel/code-table.js';
import { GuessRater } from '../kernel/rater.js';
import { ExactSearch, type FullPlan, type Plan } from '../search/exact.js';
import { Lookahead } from '../search/lookahead.js';
import { TOTAL_GUESSES } from '../search/objective.js';
import { TranspositionTable } from '../search/transpositions.js';
import { isListed, ListedState } from '../state/state.js';
import { type Book, lookUp, promisedBy } from './book.js';
import type { Choice, PartialGuesser } from './guesser.js';

/** Up to the size of Bulls and Cows most positions can be proven, which is worth a longer wait. */
const MOST_CODES_WORTH_WAITING_FOR = 5040;
const LONG_PROOF = 500 * MILLISECOND;
const SHORT_PROOF = 100 * MILLISECOND;

const LOOKAHEAD = 150 * MILLISECOND;
/** Playing out even one guess takes about this many passes. */
const PASSES_IN_A_PLAYOUT = 3;
const WIDEST = 64;
/** The guess to be played matters most, so this many times more are tried for it than for later ones. */
const TRIES = 6;
/** Where only some guesses are at hand, playing them out tells more than rating them, up to this many candidates. */
const MOST_PLAYED_OUT = 300;

/** The longest game that a strategy allows itself, counted from turn 1. It is known to lie between these two. */
export interface WorstCase {
  readonly least: number;
  readonly most: number;
}

const UNKNOWN: WorstCase = { least: 1, most: Infinity };
export const NO_LIMIT: WorstCase = { least: Infinity, most: Infinity };

export function optimalGuesser(
  book: Book | undefined,
  consistentOnly: boolean,
  known = new TranspositionTable(),
): PartialGuesser {
  // One search serves every turn: what it remembers saves work, and changes no plan.
  let search: ExactSearch | undefined;
  return (state, budget) => {
    const stored = lookUp(book, state.history);
    if (stored) return stored;
    const listed = state.searchable(consistentOnly, budget);
    if (listed === undefined) return undefined;
    const { table, size } = listed;
    if (search?.rater.table !== table || search.rater.budget !== budget) {
      const rater = new GuessRater(table, consistentOnly, budget);
      search = new ExactSearch(rater, TOTAL_GUESSES, table.isWhole ? known : undefined);
    }
    // With only some guesses in the table, a plan is proven only if no probe could beat it.
    // After a probe, every secret takes at least 2 guesses.
    if (!table.isWhole && !consistentOnly && !search.solve(listed, Infinity, 2 * size + 1)) return undefined;
    const choice = prove(search, listed, NO_LIMIT, promisedBy(book, state.history));
    // `prove` returns an unproven plan if the budget runs out while it breaks a tie. `optimal` must refuse instead.
    budget.expect(0);
    return choice;
  };
}

/** The strongest guess that fits the budget: the book's, else proven, else looked ahead, else rated on a sample. */
export function bestGuesser(board: Board, book: Book | undefined, consistentOnly: boolean): PartialGuesser {
  const worstCase = book ? worstCaseIn(book) : searchWorstCase(board, consistentOnly);
  return (state, budget) => {
    const stored = lookUp(book, state.history);
    if (stored) return stored;
    const isWorthSearching = state instanceof ListedState || state.size <= MOST_PLAYED_OUT;
    const listed = isWorthSearching ? state.searchable(consistentOnly, budget) : undefined;
    const rater = listed && new GuessRater(listed.table, consistentOnly, budget);
    const searched =
      rater &&
      (proveQuickly(listed, rater, worstCase, promisedBy(book, state.history)) ?? lookAhead(listed, rater));
    return searched ?? { guess: state.quickGuess(consistentOnly, budget), exact: false };
  };
}

export function worstCaseIn({ proven, worstCase }: Pick<Book, 'proven' | 'worstCase'>): WorstCase {
  return { least: proven ? worstCase : 1, most: worstCase };
}

/**
 * The lowest total within the worst case or, if that is out of reach, within the fewest guesses that will do. Where
 * the worst case is not known exactly, the guess is still proven if it would be the right one whatever that is.
 *
 * A book has `promised` a worst case for the positions that it leaves to this search. A game with other colours than
 * the book's may break ties differently, so among equally cheap plans one that keeps the promise is chosen.
 */
export function prove(
  search: ExactSearch,
  state: ListedState,
  { least, most }: WorstCase,
  promised = Infinity,
): Choice {
  const turns = state.history.length;
  let plan = solveWithin(search, state, most - turns);
  const exact = search.rater.budget.attempt(() => {
    const kept = plan.worst > promised && promised > 0 && search.solveToEnd(state, promised, plan.cost + 1);
    if (kept) plan = { ...kept, worst: promised };
    while (plan.worst > least - turns) {
      const shorter = search.solveToEnd(state, plan.worst - 1);
      if (shorter === undefined) break;
      if (shorter.cost > plan.cost) return false;
      plan = shorter;
    }
    return true;
  });
  const guess = state.table.codeAt(plan.guess);
  return { guess, exact: exact ?? false, total: plan.cost, worst: plan.worst };
}

/** The cheapest plan within `depth` guesses or, if there is none, within the fewest that will do. */
export function solveWithin(search: ExactSearch, state: ListedState, depth: number): FullPlan {
  // A hopeless proof is not begun.
  search.rater.budget.expect(leastProofWork(search.rater, state.size));
  for (let allowed = Math.max(1, depth); ; allowed++) {
    const plan = search.solveToEnd(state, allowed);
    if (plan) return plan;
  }
}

/** Proofs take many passes, and more on larger sets. */
export function leastProofWork(rater: GuessRater, size: number): number {
  return rater.passWork(size) * (size / 10);
}

export function proofWorkOf({ table }: GuessRater): number {
  return isWorthWaitingFor(table) ? LONG_PROOF : SHORT_PROOF;
}

export function isWorthWaitingFor({ isWhole, size }: CodeTable): boolean {
  return isWhole && size <= MOST_CODES_WORTH_WAITING_FOR;
}

function proveQuickly(
  state: ListedState,
  rater: GuessRater,
  worstCase: WorstCase,
  promised: number,
): Choice | undefined {
  const choice = rater.budget
    .share(proofWorkOf(rater))
    .attempt((budget) => prove(new ExactSearch(rater.on(budget)), state, worstCase, promised));
  // No guess that is not at hand could beat one that tells all the candidates apart.
  if (choice === undefined || state.table.isWhole || (choice.worst ?? Infinity) <= 2) return choice;
  // The next turn will have other guesses at hand, so the plan's worst case is no promise.
  return { guess: choice.guess, exact: false, total: choice.total };
}

function lookAhead(state: ListedState, rater: GuessRater): Choice | undefined {
  if (rater.passWork(state.size) * PASSES_IN_A_PLAYOUT > LOOKAHEAD) return undefined;
  let best: Plan | undefined;
  rater.budget.share(LOOKAHEAD).attempt((budget) => {
    const known = new TranspositionTable();
    for (let width = 1; width <= WIDEST; width *= 4) {
      const lookahead = new Lookahead(rater.on(budget), width, known);
      for (const plan of lookahead.improvements(state, TRIES * width, Infinity, best?.cost)) best = plan;
    }
  });
  // Later turns search again, and may trade a longer worst case for a lower total: so none is promised.
  return best && { guess: state.table.codeAt(best.guess), exact: false, total: best.cost };
}

/** This search has a budget of its own, so that remembering its result changes no answer. */
const WORST_CASE_WORK = 500 * MILLISECOND;
const MOST_CODES_SEARCHED = 2500;
const worstCases = new Map<string, WorstCase>();

/** The smallest worst case that a board and the allowed guesses permit, as far as a short search can tell. */
function searchWorstCase(board: Board, consistentOnly: boolean): WorstCase {
  if (countCodes(board) > MOST_CODES_SEARCHED || !isListed(board)) return UNKNOWN;
  const name = `${describeBoard(board)} ${consistentOnly}`;
  let worstCase = worstCases.get(name);
  if (worstCase === undefined) {
    const start = ListedState.after(board, []);
    const plan = new Budget(WORST_CASE_WORK).attempt((budget) =>
      solveWithin(new ExactSearch(new GuessRater(start.table, consistentOnly, budget)), start, 1),
    );
    worstCase = plan ? { least: plan.worst, most: plan.worst } : UNKNOWN;
    worstCases.set(name, worstCase);
  }
  return worstCase;
}
