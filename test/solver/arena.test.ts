import { expect, test } from 'vitest';
import { allCodes, CLASSIC, evaluate } from '../../src/index.js';
import { provenOptimum, runArena } from '../../src/solver/arena/index.js';
import { board, playAgainst } from './positions.js';

test.each([
  { board: board(4, 7), strategy: 'entropy' },
  { board: board(4, 8, false), strategy: 'optimal', consistentOnly: true },
])('threads change nothing in %j', async (request) => {
  const progress = [];
  const evaluation = await runArena({ ...request, threads: 2 }, (done, total) => progress.push(done / total));
  expect(evaluation).toEqual(evaluate(request));
  expect(evaluation).toEqual(await runArena({ ...request, threads: 1 }));
  expect(progress.at(-1)).toBe(1);
});

test('a sample is played as single games are', async () => {
  const secrets = allCodes(CLASSIC).filter((_, index) => index % 100 === 0);
  const lengths = secrets.map((secret) => playAgainst(secret, { board: CLASSIC }).length);
  expect(await runArena({ board: CLASSIC, secrets })).toMatchObject({
    secrets: 13,
    totalGuesses: lengths.reduce((sum, length) => sum + length),
  });
});

test('the optimum is given only where it is proven', () => {
  expect([CLASSIC, board(4, 7), board(5, 8), board(10, 12)].map(provenOptimum)).toEqual([
    5625,
    11228,
    null,
    null,
  ]);
});
