import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BULLS_AND_COWS, CLASSIC, parseCode } from '../../src/core/index.js';
import {
  codeOf,
  type Draft,
  emptyDraft,
  erase,
  fill,
  moveCursor,
  movePeg,
  nextRow,
  place,
  toggleHold,
  turnColor,
} from '../../src/web/data/draft.js';

/** One character a move: a colour, < and > to move, ^ and v to turn, - to erase, h to hold, / for the next row. */
function after(moves: string, board = CLASSIC): Draft {
  const special = {
    '<': (draft) => moveCursor(draft, draft.cursor - 1),
    '>': (draft) => moveCursor(draft, draft.cursor + 1),
    '^': (draft) => turnColor(board, draft, 1),
    v: (draft) => turnColor(board, draft, -1),
    '-': erase,
    h: toggleHold,
    '/': nextRow,
  };
  return [...moves].reduce(
    (draft, move) => (special[move] ? special[move](draft) : place(board, draft, move)),
    emptyDraft(board),
  );
}

/** A dot is an empty hole, a star follows a held peg, and a bar stands before the cursor's hole. */
function drawn({ pegs, cursor, held }: Draft): string {
  return pegs
    .map((peg, hole) => (peg ?? '.') + (held.includes(hole) ? '*' : ''))
    .toSpliced(cursor, 0, '|')
    .join('');
}

test.each([
  ['typing fills from the left', '12', '12|..'],
  ['a fifth peg is ignored', '12345', '1234|'],
  ['Backspace takes the last peg', '1234-', '123|.'],
  ['Backspace takes the peg at the cursor first', '1234<<-', '12|.4'],
  ['Backspace goes on to the pegs after the cursor', '1234<<<----', '|....'],
  ['Backspace on an empty row does nothing', '-', '|....'],
  ['one peg is changed in place', '1234<<<6', '16|34'],
  ['typing goes round to the holes that were skipped', '>>34', '|..34'],
  ['the cursor stops at the left end', '<<', '|....'],
  ['the cursor stops at the right end', '>>>>>', '...|.'],
  ['up starts from the first colour', '^', '|1...'],
  ['down starts from the last colour', 'v', '|6...'],
  ['the colours go round', '1236^', '123|1'],
  ['hold takes the peg just typed', '12h', '12*|..'],
  ['hold takes the peg just changed', '1234<<<6h', '16*|34'],
  ['hold takes the peg that the cursor was moved to', '1234<<<6>h', '163|4*'],
  ['there is nothing to hold in an empty row', 'h', '|....'],
  ['held pegs alone come into the next row', '1h23h4/', '1*|.3*.'],
  ['typing passes over held pegs', '1h23h4/56', '1*53*6|'],
  ['Backspace passes over held pegs', '1h23h4/56---', '1*|.3*.'],
  ['erasing a held peg lets go of it', '1h<-', '|....'],
])('%s', (_, moves, expected) => {
  expect(drawn(after(moves))).toBe(expected);
});

test.each([
  ['a second peg of one colour is refused', '11', '1|...'],
  ['two pegs change places', '1234<1', '4231|'],
  ['a held peg does not change places', '1h234<1', '1*23|4'],
  ['turning skips the colours in the row', '12^', '12|3.'],
])('without repeats, %s', (_, moves, expected) => {
  expect(drawn(after(moves, BULLS_AND_COWS))).toBe(expected);
});

test('a refused repeat is noted until the next move', () => {
  expect(after('11', BULLS_AND_COWS).refused).toBe('1');
  for (const move of '2<^-') expect(after(`11${move}`, BULLS_AND_COWS).refused).toBeUndefined();
});

test.each([
  [0, 1, '21|..'],
  [0, 3, '|.2.1'],
  [1, null, '1|...'],
])('a peg dragged from hole %i to %s gives %s', (from, to, expected) => {
  expect(drawn(movePeg(after('12'), from, to))).toBe(expected);
});

test('a copied row keeps only the holds that it agrees with, and can be typed over', () => {
  const copied = fill(after('1h2h'), '1345');
  expect(drawn(copied)).toBe('1*|345');
  expect(drawn(place(CLASSIC, copied, '6'))).toBe('1*6|45');
});

test('Erase empties a copied row but for its held pegs, and typing then starts from the left', () => {
  expect(drawn(erase(erase(erase(erase(fill(after('12h'), '3245'))))))).toBe('|.2*..');
});

test('no moves make a code that the board refuses, or hold an empty hole', () => {
  const board = { pegs: 3, colors: 4, repeats: false };
  const moves = fc.string({ unit: fc.constantFrom(...'12341234<>^v-h/'), maxLength: 40, size: 'max' });
  fc.assert(
    fc.property(moves, (moves) => {
      const draft = after(moves, board);
      const code = codeOf(draft);
      if (code !== null) expect(parseCode(board, code)).toBe(code);
      expect(draft.held.map((hole) => draft.pegs[hole])).not.toContain(null);
    }),
    { seed: 1, numRuns: 500 },
  );
});
