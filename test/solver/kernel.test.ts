import { expect, test } from 'vitest';
import { allCodes, BULLS_AND_COWS, CLASSIC, makeFeedback, score } from '../../src/index.js';
import { Budget } from '../../src/solver/budget.js';
import { CodeTable, wholeTable } from '../../src/solver/kernel/code-table.js';
import { Sieve } from '../../src/solver/kernel/sieve.js';
import { cheapestTree, Floor } from '../../src/solver/measures/floor.js';
import { HEURISTICS } from '../../src/solver/measures/heuristics.js';
import { groupBy } from '../naive.js';
import { codeDrawer, EVERY_BOARD } from './positions.js';

function partsByCore(secrets, guess) {
  return Object.fromEntries(groupBy(secrets, (secret) => makeFeedback(score(secret, guess))));
}

function drawCodes(board, count) {
  return [...new Set(Array.from({ length: count }, codeDrawer(board, count)))];
}

test.each([CLASSIC, BULLS_AND_COWS])('a whole table of %j is numbered as core numbers it', (board) => {
  const table = wholeTable(board);
  expect(table.all().map((code) => table.codeAt(code))).toEqual(allCodes(board));
});

test('on every board, a guess splits codes as core scores them', () => {
  for (const board of EVERY_BOARD) {
    const codes = drawCodes(board, 40);
    const table = CodeTable.of(board, codes);
    for (const [number, guess] of codes.entries()) {
      const parts = table
        .split(table.all(), number)
        .map(({ feedback, set }) => [makeFeedback(feedback), set.map((code) => codes[code])]);
      expect({ ...Object.fromEntries(parts), ['o'.repeat(board.pegs)]: [guess] }).toEqual(
        partsByCore(codes, guess),
      );
    }
  }
});

// 255 candidates is the most that the kernel counts in bytes, and 16 guesses are a block.
test.each([7, 45, 300])(
  'on every board, the vector path rates guesses against %i codes as core would',
  (count) => {
    for (const board of EVERY_BOARD) {
      const codes = drawCodes(board, count + 4);
      const table = CodeTable.of(board, codes, Math.min(19, codes.length));
      const skipped = codes.length > 4 ? 4 : 0;
      const secrets = codes.slice(skipped);
      const branching = table.feedbackCount - 1;
      const splits = codes.slice(0, table.guesses).map((guess) => ({
        sizes: Object.values(partsByCore(secrets, guess)).map((part) => part.length),
        hit: Number(secrets.includes(guess)),
      }));
      const sum = (sizes, weigh) => sizes.reduce((total, size) => total + weigh(size), 0);
      const floorAt = (depth) => [
        new Floor(branching, depth),
        ({ sizes, hit }) => sum(sizes, (size) => cheapestTree(size, branching, depth - 1)) - hit,
      ];

      for (const [measure, rate] of [
        [HEURISTICS.knuth, ({ sizes, hit }) => Math.max(...sizes) - hit / 2],
        [HEURISTICS['expected-size'], ({ sizes, hit }) => sum(sizes, (size) => size ** 2) - hit / 2],
        ...[2, 3, Infinity].map(floorAt),
      ]) {
        const expected = splits
          .map((split, guess) => ({ guess, rating: rate(split) }))
          .sort((a, b) => a.rating - b.rating || 0);
        // A ceiling brings the hurdles into play.
        for (const ceiling of [Infinity, expected[expected.length >> 1].rating]) {
          const rated = new Sieve(table, false, new Budget()).shortlist(
            table.all(skipped),
            0,
            measure,
            99,
            ceiling,
          );
          expect(rated).toEqual(expected.filter(({ rating }) => rating < ceiling));
        }
      }
    }
  },
);

test('splits of equal entropy tie exactly', () => {
  const { weights } = HEURISTICS.entropy;
  expect(weights.of(4) + 4 * weights.of(1)).toBe(4 * weights.of(2));
  expect(weights.of(6) + 6 * weights.of(1)).toBe(2 * weights.of(3) + 3 * weights.of(2));
});
