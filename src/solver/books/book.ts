import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Board } from '../../core/board.js';
import type { Code } from '../../core/code.js';
import { makeFeedback } from '../../core/feedback.js';
import type { History } from '../../core/history.js';
import type { PlayerConfig } from '../play/config.js';
import type { Choice } from '../play/player.js';
import { Renaming } from './renaming.js';

/** The positions of one board that are too slow to search live, with the guess to play in each. */
export interface Book {
  /** The most guesses that the book allows itself. */
  readonly worstCase: number;
  /** Whether that is the right limit for its strategy, and nothing within it has a lower total. */
  readonly proven: boolean;
  /** Whether no strategy at all has a lower total. */
  readonly optimal: boolean;
  /** Each in its plain form. The first is the book's own; the others answer a player who opens differently. */
  readonly openings: readonly Entry[];
}

/** `total` and `worst` are those of playing on by the book and then live. `next` is by feedback. */
export type Entry = readonly [
  guess: Code,
  exact: 0 | 1,
  total: number,
  worst: number,
  next?: Readonly<Record<string, Entry>>,
];

export function bookName({ pegs, colors, repeats }: Board, strategy: 'best' | 'optimal'): string {
  return `${pegs}x${colors}${repeats ? '' : '-no-repeats'}${strategy === 'best' ? '' : `-${strategy}`}`;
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

/** The book that a player may use on a board, read on first use. */
export function bookFor(
  board: Board,
  { book: allowed, consistentOnly, strategy }: PlayerConfig,
): Book | undefined {
  if (!allowed || consistentOnly || board.repeatsInGuesses) return undefined;
  const book = loadBook(bookName(board, 'best'));
  if (strategy === 'best') return book;
  // Only the book's own opening is known to lose nothing by the limit on its worst case.
  return book?.optimal ? { ...book, openings: [book.openings[0]] } : loadBook(bookName(board, 'optimal'));
}

export function lookUp(book: Book | undefined, history: History): Choice | undefined {
  if (book === undefined || book.openings.length === 0) return undefined;
  // An opening that is plain already renames nothing.
  const opening = history[0]?.guess ?? book.openings[0][0];
  const renaming = new Renaming(opening);
  const plain = renaming.toPlain(opening);
  let entry = book.openings.find(([guess]) => guess === plain);
  for (const turn of history) {
    if (entry === undefined || entry[0] !== renaming.toPlain(turn.guess)) return undefined;
    entry = entry[4]?.[makeFeedback(turn)];
  }
  if (entry === undefined) return undefined;
  const [guess, exact, total, worst] = entry;
  return { guess: renaming.fromPlain(guess), exact: exact === 1, total, worst };
}
