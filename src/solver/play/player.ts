import { type Book, bookFor, lookUp } from '../books/book.js';
import type { Budget } from '../budget.js';
import type { CodeTable } from '../kernel/code-table.js';
import { Sieve } from '../kernel/sieve.js';
import { HEURISTICS } from '../measures/heuristics.js';
import { ExactSearch } from '../search/exact.js';
import { chooseBest } from './best.js';
import { type Choice, choiceOf, drawFor } from './choice.js';
import { solveWithin, type WorstCase } from './proven-best.js';
import type { Situation } from './situation.js';
import type { Style } from './style.js';
import { worstCaseOf } from './worst-case.js';

/** Chooses the guess in any situation on one table. */
export type Player = (situation: Situation) => Choice;

export function playerFor(table: CodeTable, style: Style, budget: Budget): Player {
  const play = strategyFor(table, style, budget);
  const { opening } = style;
  if (opening === undefined) return play;
  return (situation) => (situation.history.length === 0 ? { guess: opening, exact: false } : play(situation));
}

/** `best`: the book's guess where it has one, and a live search everywhere else. */
export function bookPlayer(
  book: Book | undefined,
  worstCase: WorstCase,
  consistentOnly: boolean,
  budget: Budget,
): Player {
  return (situation) =>
    lookUp(book, situation.history) ?? chooseBest(situation, worstCase, consistentOnly, budget);
}

function strategyFor(table: CodeTable, style: Style, budget: Budget): Player {
  const { strategy, consistentOnly } = style;
  const sieve = new Sieve(table, consistentOnly, budget);
  const unproven = (guess: number): Choice => ({ guess: table.codeAt(guess), exact: false });
  switch (strategy) {
    case 'best':
      return bookPlayer(bookFor(table.board, style), worstCaseOf(table.board, style), consistentOnly, budget);
    case 'optimal': {
      const book = bookFor(table.board, style);
      // One search serves every turn: what it remembers saves work, and changes no plan.
      const search = new ExactSearch(sieve);
      return (situation) =>
        lookUp(book, situation.history) ?? choiceOf(table, solveWithin(search, situation, Infinity), true);
    }
    case 'first-consistent':
      return ({ set }) => unproven(set[0]);
    case 'random-consistent':
      return ({ set, history }) => unproven(set[drawFor(style.seed, history, set.length)]);
    default: {
      const rate = ({ set, symmetry }: Situation): number =>
        sieve.shortlist(set, symmetry.unplayed, HEURISTICS[strategy], 1)[0].guess;
      return (situation) => unproven(situation.set.length <= 2 ? situation.set[0] : rate(situation));
    }
  }
}
