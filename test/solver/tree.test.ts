import { expect, test } from 'vitest';
import { CLASSIC, evaluate, SUPER } from '../../src/index.js';
import { board, refusalOf } from './positions.js';

const TINY = board(2, 2);

test('a tree that was played evaluates to the same figures', () => {
  const played = evaluate({ board: CLASSIC, strategy: 'knuth', includeTree: true });
  expect(evaluate({ board: CLASSIC, tree: played.tree, includeTree: true })).toEqual(played);
});

test('a tree is read as people write it', () => {
  const tree = {
    guess: 11,
    next: { '-': { guess: '2 2' }, '1,0': { guess: [1, 2], next: { WW: { guess: 21 } } } },
  };
  expect(evaluate({ board: TINY, tree })).toMatchObject({
    totalGuesses: 8,
    solvedIn: [1, 2, 1],
    hardest: ['21'],
  });
});

test('a tree that misses a secret is refused with the way to the gap', () => {
  const tree = { guess: '11', next: { '': { guess: '22' }, o: { guess: '12' } } };
  expect(refusalOf(() => evaluate({ board: TINY, tree }))).toMatchObject({
    kind: 'incomplete-tree',
    secret: '21',
    path: [
      { guess: '11', feedback: 'o' },
      { guess: '12', feedback: 'xx' },
    ],
  });
});

const chain = (depth) => (depth === 1 ? { guess: '11' } : { guess: '11', next: { o: chain(depth - 1) } });

test.each([
  [{ tree: { guess: '11', next: { o: { guess: '13' } } } }, '/tree/next/o/guess'],
  [{ tree: { guess: '11', next: { oo: { guess: '11' } } } }, '/tree/next/oo'],
  [{ tree: { guess: '11', next: { o: { guess: '12' }, b: { guess: '12' } } } }, '/tree/next/b'],
  [{ tree: { guess: '11', nxt: {} } }, '/tree/nxt'],
  [{ tree: { guess: '11', next: [] } }, '/tree/next'],
  [{ tree: {} }, '/tree/guess'],
  [{ tree: chain(51) }, `/tree${'/next/o'.repeat(50)}`],
  [{ tree: { guess: '11' }, strategy: 'knuth' }, '/strategy'],
])('bad tree %# is refused at its fault', (request, pointer) => {
  expect(refusalOf(() => evaluate({ board: TINY, ...request })).pointer).toBe(pointer);
});

test('a board beyond an evaluation is pointed to the arena', () => {
  expect(refusalOf(() => evaluate({ board: { ...SUPER, colors: 9 } }))).toMatchObject({
    kind: 'too-large',
    message: expect.stringContaining('mastermind arena'),
  });
});
