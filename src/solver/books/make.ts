// `npm run books`: makes the books from nothing but the search. Work is counted, so every run gives the same files.

import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import type { Choice } from '../play/choice.js';
import { type RunOnThread, withThreads } from '../threads.js';
import { type Book, bookFile, bookName, type Entry, keyOf } from './book.js';
import { allRecipes, type Recipe } from './recipes.js';
import type * as Worker from './worker.js';

async function makeBook(recipe: Recipe, run: RunOnThread<typeof Worker>): Promise<Book> {
  const { preface, opening } = await run('studyBoard', recipe);
  const turns = preface.proven ? preface.worstCase : recipe.efforts.length;
  const entries: Record<string, Entry> = {};
  const write = async (page: Worker.Page, settled?: Choice): Promise<void> => {
    const choice = settled ?? (await run('studyPosition', page));
    if (choice === undefined) return;
    entries[keyOf(page.history)] = [choice.guess, choice.exact];
    if (page.history.length + 1 >= turns) return;
    // People open as they like, so where answers can be proven, every opening gets them.
    const guesses = settled ? await run('listOpenings', recipe.board) : [choice.guess];
    const histories = await Promise.all(guesses.map((guess) => run('historiesAfter', { page, guess })));
    await Promise.all(histories.flat().map((history) => write({ ...page, history })));
  };
  await write({ recipe, preface, history: [] }, opening);
  const book = { ...preface, entries };
  return turns >= preface.worstCase ? run('measureBook', { recipe, book }) : book;
}

/** JSON with an entry a line, in order, so that a change shows in a diff. */
function formatBook({ entries, ...preface }: Book): string {
  const lines = Object.keys(entries)
    .sort()
    .map((key) => `${JSON.stringify(key)}:${JSON.stringify(entries[key])}`);
  return `${JSON.stringify(preface).slice(0, -1)},"entries":{\n${lines.join(',\n')}\n}}\n`;
}

function nameOf({ board, strategy }: Recipe): string {
  return bookName(board, strategy);
}

function addRecipe(name: string, chosen: Recipe[] = []): Recipe[] {
  const recipe = allRecipes().find((known) => nameOf(known) === name);
  if (recipe) return [...chosen, recipe];
  throw new InvalidArgumentError(`The books are ${allRecipes().map(nameOf).join(', ')}.`);
}

function parseThreads(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number from 1.');
}

async function writeBook(recipe: Recipe, run: RunOnThread<typeof Worker>): Promise<void> {
  const book = await makeBook(recipe, run);
  const file = bookFile(nameOf(recipe));
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, formatBook(book));
  const [opening, , total] = book.entries[''];
  console.log(
    `${nameOf(recipe)}: ${opening}${total ? `, total ${total}` : ''}${book.proven ? ', proven' : ''}`,
  );
}

await new Command('npm run books --')
  .argument('[books...]', 'such as 4x7 or 4x10-no-repeats; all unless given', addRecipe)
  .option('--threads <n>', 'threads to search on', parseThreads, availableParallelism())
  .action(async (chosen: Recipe[], { threads }: { threads: number }) => {
    const recipes = chosen.length > 0 ? chosen : allRecipes();
    await withThreads<typeof Worker, unknown>('books/worker.js', threads, (run) =>
      Promise.all(recipes.map((recipe) => writeBook(recipe, run))),
    );
  })
  .parseAsync();
