import { type Board, countCodes, describeBoard } from '../../core/board.js';
import { bookFor, worstCaseIn } from '../books/book.js';
import { Budget, MILLISECOND } from '../budget.js';
import { Sieve } from '../kernel/sieve.js';
import { ExactSearch } from '../search/exact.js';
import { solveWithin, UNKNOWN_WORST_CASE, type WorstCase } from './proven-best.js';
import { isListed, situationAfter } from './situation.js';
import type { Style } from './style.js';

/** This search has a budget of its own, so that remembering its result changes no answer. */
const SEARCH_BUDGET = 500 * MILLISECOND;
const MOST_CODES_SEARCHED = 2500;

const searched = new Map<string, WorstCase>();

/** The smallest worst case that a board and the allowed guesses permit, as far as a book or a search can tell. */
export function worstCaseOf(board: Board, style: Style): WorstCase {
  const book = isListed(board) ? bookFor(board, style) : undefined;
  if (book) return worstCaseIn(book);
  if (countCodes(board) > MOST_CODES_SEARCHED) return UNKNOWN_WORST_CASE;

  const key = `${describeBoard(board)} ${style.consistentOnly}`;
  const worstCase = searched.get(key) ?? search(board, style.consistentOnly);
  searched.set(key, worstCase);
  return worstCase;
}

function search(board: Board, consistentOnly: boolean): WorstCase {
  const start = situationAfter(board, []);
  const plan = new Budget(SEARCH_BUDGET).attempt((budget) =>
    solveWithin(new ExactSearch(new Sieve(start.table, consistentOnly, budget)), start, 1),
  );
  return plan ? { least: plan.worst, most: plan.worst } : UNKNOWN_WORST_CASE;
}
