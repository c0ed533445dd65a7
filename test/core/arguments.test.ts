import { expect, test } from 'vitest';

const core = await import('../../src/core/index.js');
const { CLASSIC } = core;
const TURN = { guess: '1122', black: 1, white: 0 };

test.each([
  ['parseHistory', ['1122:ox'], 'A board is {pegs, colors, repeats}'],
  ['parseCode', ['1122'], 'A board is'],
  ['parseBoard', [{ pegs: 5, colours: 8 }], 'Did you mean "colors"?'],
  ['countCodes', [{ pegs: '4' }], 'pegs must be a whole number'],
  ['codeAt', [CLASSIC, 1296], 'from 0 to 1295, not 1296'],
  ['codeAt', [CLASSIC, 0.5], 'not 0.5'],
  ['indexOfCode', [CLASSIC, '1177'], '"7" at position 3'],
  ['allCodes', [{ pegs: 10, colors: 12 }], 'too many to list'],
  ['score', ['1122', '112'], 'differ in length'],
  ['score', ['1 1 2 2', '1 2 3 4'], 'parseCode reads other forms'],
  ['markPegs', [1122, 1234], 'not 1122'],
  ['playTurn', ['', ''], 'one symbol a peg'],
  ['colorsOf', ['RGBY'], 'one symbol a peg'],
  ['makeCode', [[0, 12]], 'from 0 to 11'],
  ['compareCodes', ['12', '123'], 'differ in length'],
  ['makeFeedback', ['oox'], 'parseFeedback'],
  ['isAllBlack', [CLASSIC, { black: '4', white: 0 }], 'two counts'],
  ['fits', ['1234', '1122:ox'], 'parseHistory reads text'],
  ['fits', ['1234', [{ guess: '1122', feedback: 'ox' }]], 'two counts'],
  ['turnsRulingOut', ['123', [TURN]], 'differ in length'],
  ['statusAfter', [{ board: CLASSIC }, [TURN]], 'maxGuesses must be'],
])('%s(%j) is refused', (name, args, cause) => {
  expect(() => core[name](...args)).toThrow(
    expect.objectContaining({ name: 'MastermindError', message: expect.stringContaining(cause) }),
  );
});

test("fields left out of a board are the classic board's, and fields beside it do no harm", () => {
  expect(core.countCodes({ pegs: 4, colors: 6 })).toBe(1296);
  expect(core.codeAt({ pegs: 3 }, 1)).toBe('112');
  expect(core.countCodes({ ...CLASSIC, id: 'abc', status: 'playing' })).toBe(1296);
  expect(core.parseBoard({ palette: 'dark' })).toEqual(CLASSIC);
  expect(core.countCodes(core.parseNotation({ palette: 'RGB' }))).toBe(81);
});

test('a row with no peg in it yet can be written and read', () => {
  expect([core.makeCode([]), core.colorsOf('')]).toEqual(['', []]);
});

test('any signs can be scored', () => {
  expect(core.score('RRGG', 'RGBY')).toEqual({ black: 1, white: 1 });
  expect(core.score('🔴🔴🟢', '🔴🟢🔵')).toEqual({ black: 1, white: 1 });
  expect(core.score([1, 1, 2, 2], '1234')).toEqual({ black: 1, white: 1 });
});

test('no function answers an argument that means nothing', () => {
  const checked = Object.keys(core).filter(
    (name) => /^[a-z]/.test(name) && !/^(invalidRequest|tooLarge)$/.test(name),
  );
  expect(checked.length).toBeGreaterThan(30);
  for (const name of checked) expect(() => core[name](null, null), name).toThrow(core.MastermindError);
});
