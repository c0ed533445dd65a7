import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { type Board, describeBoard } from '../../core/board.js';
import type { Code } from '../../core/code.js';
import { makeFeedback } from '../../core/feedback.js';
import type { History } from '../../core/history.js';
import type { Choice } from '../play/choice.js';
import type { WorstCase } from '../play/proven-best.js';
import type { Style } from '../play/style.js';

/** The positions of one board that are too slow to search live, with `best`'s guess in each. */
export interface Book {
  /** A number of guesses in which every secret can be found. */
  readonly worstCase: number;
  /** Whether no strategy has a smaller worst case, and none with this one a lower total. */
  readonly proven: boolean;
  /** Whether no strategy at all has a lower total, so that `optimal` can use the book too. */
  readonly optimal: boolean;
  /** By `keyOf` the history. */
  readonly entries: Readonly<Record<string, Entry>>;
}

export type Entry = readonly [guess: Code, exact: boolean, total?: number, worst?: number];

export function keyOf(history: History): string {
  return history.map((turn) => `${turn.guess}:${makeFeedback(turn) || '-'}`).join();
}

export function bookFile({ pegs, colors, repeats }: Board): URL {
  const manifest = createRequire(import.meta.url).resolve('mastermind/package.json');
  return new URL(`books/${pegs}x${colors}${repeats ? '' : '-no-repeats'}.json`, pathToFileURL(manifest));
}

const loaded = new Map<string, Book | undefined>();

/** The book that a style of play may use on a board, read on first use. */
export function bookFor(board: Board, { book: allowed, consistentOnly, strategy }: Style): Book | undefined {
  if (!allowed || consistentOnly) return undefined;
  const name = describeBoard(board);
  if (!loaded.has(name)) {
    const file = bookFile(board);
    loaded.set(name, existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined);
  }
  const book = loaded.get(name);
  return strategy === 'best' || book?.optimal ? book : undefined;
}

export function worstCaseIn({ proven, worstCase }: Omit<Book, 'entries'>): WorstCase {
  return { least: proven ? worstCase : 1, most: worstCase };
}

export function lookUp(book: Book | undefined, history: History): Choice | undefined {
  const entry = book?.entries[keyOf(history)];
  if (entry === undefined) return undefined;
  const [guess, exact, total, worst] = entry;
  return { guess, exact, total, worst };
}
