import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CLASSIC, isPossibleFeedback, parseHistory, writeTurn } from '../../src/core/index.js';
import {
  addMark,
  answer,
  mend,
  mendAll,
  openRow,
  removeMark,
  removeRow,
  type Sheet,
  setMarks,
  sheetOf,
  typeCount,
  undo,
} from '../../src/web/solve/sheet.js';

const sheetWith = (history: string) => sheetOf(CLASSIC, parseHistory(CLASSIC, history));
const written = ({ turns }: Sheet) => turns.map((turn) => Object.values(writeTurn(turn)).join(':')).join();

function typing(keys: string): Sheet {
  const special = {
    b: (sheet) => addMark(sheet, 'black'),
    w: (sheet) => addMark(sheet, 'white'),
    '-': removeMark,
  };
  return [...keys].reduce(
    (sheet, key) => (special[key] ? special[key](sheet) : typeCount(sheet, Number(key))),
    sheetOf(CLASSIC),
  );
}

test.each([
  ['wbw', 1, 2],
  ['bbbw', 3, 0],
  ['wbbb', 2, 1],
  ['wwwww', 0, 4],
  ['bw--', 0, 0],
  ['-', 0, 0],
  ['21', 2, 1],
  ['02', 0, 2],
  ['31', 3, 0],
  ['512', 1, 2],
  ['21-2', 2, 2],
])('typing %s gives %i black and %i white', (keys, black, white) => {
  expect(typing(keys).feedback).toEqual({ black, white });
});

test('no run of presses gives impossible feedback', () => {
  const press = fc.tuple(fc.constantFrom('black', 'white'), fc.integer({ min: -1, max: 5 }));
  fc.assert(
    fc.property(fc.array(press), (presses) => {
      const { feedback } = presses.reduce(
        (sheet, [color, count]) => setMarks(sheet, color, count),
        sheetOf(CLASSIC),
      );
      expect(isPossibleFeedback(CLASSIC, feedback)).toBe(true);
      expect(Math.min(feedback.black, feedback.white)).toBeGreaterThanOrEqual(0);
    }),
    { seed: 1 },
  );
});

test('changing or removing a row keeps the rows after it', () => {
  const changing = openRow(sheetWith('1122:o,1344:xx,3526:oxx'), 1);
  expect(written(answer(removeMark(changing), '1344'))).toBe('1122:o,1344:x,3526:oxx');
  expect(written(removeRow(changing))).toBe('1122:o,3526:oxx');
});

test('a row that becomes all black ends the game there', () => {
  expect(written(mend(sheetWith('1122:o,1344:x,3526:oxx'), 1, { black: 4, white: 0 }))).toBe(
    '1122:o,1344:oooo',
  );
});

test('undo reopens the last guess without its marks', () => {
  const sheet = undo(sheetWith('1122:o,1344:x'));
  expect(written(sheet)).toBe('1122:o');
  expect(sheet).toMatchObject({ row: 1, guess: '1344', feedback: { black: 0, white: 0 } });
});

test('the secret mends every row that slipped', () => {
  expect(written(mendAll(sheetWith('1122:x,1344:x,3526:oo'), '3632'))).toBe('1122:o,1344:x,3526:oxx');
});
