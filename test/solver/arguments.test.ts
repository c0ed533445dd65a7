import { expect, test } from 'vitest';
import { analyze, CLASSIC, evade, evaluate, findCandidates, nextGuess, review } from '../../src/index.js';

test.each([
  [{ pegs: 5, colors: 8 }, 'pegs belongs in board'],
  [{ board: CLASSIC, stratgy: 'knuth' }, 'Did you mean "strategy"?'],
  [{ board: { pegs: 5, colours: 8 } }, 'Did you mean "colors"?'],
  [{ board: CLASSIC, consistentOnly: 'false' }, 'consistentOnly must be true or false, not "false"'],
  [{ board: CLASSIC, includeTree: 1 }, 'includeTree must be true or false'],
  [{ board: { palette: '012345' } }, 'takes a plain board'],
  [{ board: null }, 'A board is'],
  ['1122:ox', 'A request is an object'],
  [undefined, 'A request is an object'],
])('every task refuses %j', (request, cause) => {
  for (const task of [nextGuess, findCandidates, evaluate, review, analyze, evade]) {
    expect(() => task(request)).toThrow(
      expect.objectContaining({ name: 'MastermindError', message: expect.stringContaining(cause) }),
    );
  }
});

test('an evaluation does not pass over a history', () => {
  expect(() => evaluate({ board: CLASSIC, history: '1122:o' })).toThrow('leave history out');
});

test('one request serves several tasks', () => {
  const request = { board: CLASSIC, history: '1122:o', strategy: 'knuth', limit: 1 };
  expect([nextGuess(request).guess, findCandidates(request).examples]).toEqual(['1344', ['1333']]);
});

test("a program's own fields may stand beside the request's", () => {
  const request = { ...CLASSIC, board: CLASSIC, history: '1122:o', strategy: 'knuth', secret: '3632' };
  expect(nextGuess(request).guess).toBe('1344');
});
