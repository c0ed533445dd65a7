import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Board } from '../../core/board.js';
import type { Code } from '../../core/code.js';
import { makeFeedback } from '../../core/feedback.js';
import type { History } from '../../core/history.js';
import type { Choice } from '../play/choice.js';
import type { WorstCase } from '../play/proven-best.js';
import type { Style } from '../play/style.js';
import { Renaming } from './renaming.js';

/** The positions of one board that are too slow to search live, with the guess to play in each. */
export interface Book {
  /** The most guesses that the book allows itself. */
  readonly worstCase: number;
  /** Whether that is the right limit for its strategy, and nothing within it has a lower total. */
  readonly proven: boolean;
  /** Whether no strategy at all has a lower total. */
  readonly optimal: boolean;
  /** By `keyOf` the history, whose opening is in its plain form. */
  readonly entries: Readonly<Record<string, Entry>>;
}

export type Entry = readonly [guess: Code, exact: boolean, total?: number, worst?: number];

/** A history as the API's one string. */
export function keyOf(history: History): string {
  return history.map((turn) => `${turn.guess}:${makeFeedback(turn) || '-'}`).join();
}

export function bookName({ pegs, colors, repeats }: Board, strategy: 'best' | 'optimal'): string {
  return `${pegs}x${colors}${repeats ? '' : '-no-repeats'}${strategy === 'best' ? '' : '-optimal'}`;
}

export function bookFile(name: string): string {
  const root = dirname(createRequire(import.meta.url).resolve('mastermind/package.json'));
  return join(root, 'books', `${name}.json`);
}

const loaded = new Map<string, Book | undefined>();

export function loadBook(name: string): Book | undefined {
  if (!loaded.has(name)) {
    const file = bookFile(name);
    loaded.set(name, existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined);
  }
  return loaded.get(name);
}

/** The book that a style of play may use on a board, read on first use. */
export function bookFor(board: Board, { book: allowed, consistentOnly, strategy }: Style): Book | undefined {
  if (!allowed || consistentOnly) return undefined;
  const book = loadBook(bookName(board, 'best'));
  if (strategy === 'best') return book;
  if (!book?.optimal) return loadBook(bookName(board, 'optimal'));
  // Only the book's own opening is known to lose nothing by the limit on its worst case.
  const [opening] = book.entries[''];
  const own = Object.entries(book.entries).filter(([key]) => key === '' || key.startsWith(opening));
  return { ...book, entries: Object.fromEntries(own) };
}

export function worstCaseIn({ proven, worstCase }: Omit<Book, 'entries'>): WorstCase {
  return { least: proven ? worstCase : 1, most: worstCase };
}

export function lookUp(book: Book | undefined, history: History): Choice | undefined {
  if (book === undefined) return undefined;
  // An opening that is plain already renames nothing.
  const renaming = new Renaming(history[0]?.guess ?? book.entries[''][0]);
  const entry =
    book.entries[keyOf(history.map((turn) => ({ ...turn, guess: renaming.toPlain(turn.guess) })))];
  if (entry === undefined) return undefined;
  const [guess, exact, total, worst] = entry;
  return { guess: renaming.fromPlain(guess), exact, total, worst };
}
