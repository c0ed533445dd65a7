import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BULLS_AND_COWS, CLASSIC, countCodes, evaluate, nextGuess, SUPER } from '../../src/index.js';
import { runArena } from '../../src/solver/arena/index.js';
import { bookName, loadBook } from '../../src/solver/books/book.js';
import { allRecipes } from '../../src/solver/books/recipes.js';
import { board } from '../solver/positions.js';

const books = allRecipes().map(({ board, strategy }) => ({
  board,
  strategy,
  book: loadBook(bookName(board, strategy)),
}));

test('every recipe has its book, and every book its recipe', () => {
  expect(books.filter(({ book }) => book === undefined)).toEqual([]);
  expect(readdirSync('books')).toHaveLength(books.length);
});

test.each([
  [board(4, 7), 11228, 6],
  [BULLS_AND_COWS, 26274, 7],
])('best on %j totals %i within %i', (board, totalGuesses, worstCase) => {
  expect(evaluate({ board })).toMatchObject({ totalGuesses, worstCase });
});

test('best on 5×8 beats the published 179274 and our aim of 178500, within 7', () => {
  const { totalGuesses, worstCase } = evaluate({ board: SUPER });
  expect(totalGuesses).toBeLessThan(178_500);
  expect(worstCase).toBeLessThanOrEqual(7);
});

test.each(books.filter(({ book }) => book?.entries[''][2] !== undefined))(
  'the book of $board promises what it does against every secret',
  ({ board, strategy, book }) => {
    const { totalGuesses, worstCase } = evaluate({ board, strategy });
    expect(nextGuess({ board, strategy })).toMatchObject({
      expectedGuesses: totalGuesses / countCodes(board),
      worstCase,
    });
    expect(worstCase).toBeLessThanOrEqual(book.worstCase);
  },
);

test.each(books.filter(({ book }) => book?.entries[''][2] === undefined))(
  'the stored opening of $board is played, and finds every secret',
  ({ board, book }) => {
    const { guess } = nextGuess({ board });
    expect(guess).toBe(book.entries[''][0]);
    expect(evaluate({ board, strategy: 'first-consistent', opening: guess }).secrets).toBe(countCodes(board));
  },
);

test.each(['best', 'optimal'])(
  'the classic book of %s agrees with the search after any opening',
  async (strategy) => {
    for (const opening of ['4444', '5255', '6336', '2612', '5142']) {
      const request = { board: CLASSIC, strategy, opening };
      const { totalGuesses } = await runArena({ ...request, book: false });
      expect(evaluate(request).totalGuesses).toBe(totalGuesses);
    }
  },
);

test('the 5×8 book serves its opening under other names', () => {
  const { totalGuesses } = evaluate({ board: SUPER });
  expect(evaluate({ board: SUPER, opening: '85358' }).totalGuesses).toBe(totalGuesses);
});

test('the search needs no book for the optimum of 4×7, on any number of threads', async () => {
  for (const threads of [1, 2]) {
    const { totalGuesses } = await runArena({
      board: board(4, 7),
      strategy: 'optimal',
      book: false,
      threads,
    });
    expect(totalGuesses).toBe(11228);
  }
});

test.each([
  [undefined, 183966],
  ['11223', 183775],
])('knuth on 5×8 from opening %s totals %i', (opening, totalGuesses) => {
  expect(evaluate({ board: SUPER, strategy: 'knuth', opening })).toMatchObject({
    totalGuesses,
    worstCase: 7,
  });
});
