import type { Board } from '../../core/board.js';
import { allCodes, type Code } from '../../core/code.js';
import { type History, MAX_TURNS } from '../../core/history.js';
import { parseHistory } from '../../core/parse-history.js';
import { Budget, MILLISECOND } from '../budget.js';
import { Sieve } from '../kernel/sieve.js';
import { prove } from '../play/best.js';
import { type Choice, choiceOf } from '../play/choice.js';
import { playOut } from '../play/play-out.js';
import { bookPlayer, playerFor } from '../play/player.js';
import { searchBest, solveWithin } from '../play/proven-best.js';
import { outcomesOf, type Situation, situationAfter } from '../play/situation.js';
import { parseStyle } from '../play/style.js';
import { ExactSearch } from '../search/exact.js';
import { Lookahead } from '../search/lookahead.js';
import { type Book, type Entry, keyOf, worstCaseIn } from './book.js';
import type { Recipe } from './recipes.js';
import { plainOpening } from './renaming.js';

/** A position that the live search proves with less work than this is left out of the book. */
const TOO_SLOW_LIVE = 4 * MILLISECOND;

export type Preface = Omit<Book, 'entries'>;

export interface Page {
  readonly recipe: Recipe;
  readonly preface: Preface;
  readonly history: History;
}

/** What can be proven of the whole board; and the opening, if that settles it. */
export function studyBoard({ board, strategy, proof }: Recipe): { preface: Preface; opening?: Choice } {
  const start = situationAfter(board, []);
  const { table, set, symmetry } = start;
  const budget = new Budget(proof);
  const search = new ExactSearch(new Sieve(table, false, budget));
  if (strategy === 'optimal') {
    const opening = choiceOf(table, solveWithin(search, start, Infinity), true);
    return { preface: { worstCase: MAX_TURNS, proven: true, optimal: true }, opening };
  }
  const plan = proof > 0 ? budget.attempt(() => solveWithin(search, start, 1)) : undefined;
  if (plan) {
    const optimal =
      budget.attempt(() => search.solve(set, symmetry, Infinity, plan.total) === undefined) ?? false;
    return {
      preface: { worstCase: plan.worst, proven: true, optimal },
      opening: choiceOf(table, plan, true),
    };
  }
  // Minimax aims at nothing but the worst case: `best` should do as well.
  let worstCase = 0;
  playOut(playerFor(table, parseStyle(board, { strategy: 'knuth' }), new Budget()), start, (_, guesses) => {
    worstCase = Math.max(worstCase, guesses);
  });
  return { preface: { worstCase, proven: false, optimal: false } };
}

/** The guess to store for a position, or undefined if the live search can be left to it. */
export function studyPosition({ recipe, preface, history }: Page): Choice | undefined {
  const situation = situationAfter(recipe.board, history);
  const { table, set, symmetry } = situation;
  const worstCase = worstCaseIn(preface);
  const budget = new Budget();
  const sieve = new Sieve(table, false, budget);
  const proven = preface.proven
    ? searchBest(situation, worstCase, false, budget)
    : prove(situation, worstCase, sieve);
  if (proven) return history.length === 0 || budget.spent > TOO_SLOW_LIVE ? proven : undefined;

  const { tries, width } = recipe.efforts[history.length];
  const lookahead = new Lookahead(sieve, width);
  // A narrow search may find no plan within the worst case, though the later turns' wider ones will.
  for (const depth of [preface.worstCase - history.length, Infinity]) {
    const plan = [...lookahead.improvements(set, symmetry, tries, depth)].at(-1);
    if (plan) return choiceOf(table, plan, false);
  }
}

/** One opening of each pattern. */
export function listOpenings(board: Board): Code[] {
  return [...new Set(allCodes(board).map(plainOpening))];
}

export function historiesAfter({ page, guess }: { page: Page; guess: Code }): History[] {
  return outcomesOf(situationAfter(page.recipe.board, page.history), guess)
    .filter(({ set }) => set.length > 2)
    .sort((a, b) => b.set.length - a.set.length)
    .map(({ history }) => history);
}

/** Plays a whole-game book against every secret, and gives each entry the figures that it really achieves. */
export function measureBook({ recipe, book }: { recipe: Recipe; book: Book }): Book {
  const player = bookPlayer(book, worstCaseIn(book), false, new Budget());
  const entries: Record<string, Entry> = {};
  const measure = (situation: Situation): { total: number; worst: number } => {
    const { guess, exact } = player(situation);
    const parts = outcomesOf(situation, guess).map(measure);
    const total = parts.reduce((sum, part) => sum + part.total, situation.set.length);
    const worst = 1 + Math.max(0, ...parts.map((part) => part.worst));
    const key = keyOf(situation.history);
    if (key in book.entries) entries[key] = [guess, exact, total, worst];
    return { total, worst };
  };
  for (const key of Object.keys(book.entries).sort()) {
    if (!(key in entries)) measure(situationAfter(recipe.board, parseHistory(recipe.board, key)));
  }
  return { ...book, entries };
}
