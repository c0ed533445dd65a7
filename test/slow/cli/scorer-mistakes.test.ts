import { describe, expect, test } from 'vitest';
import { Diagnosis } from '../../../src/cli/referee/scorer-mistakes.js';
import { parseFeedback } from '../../../src/core/parse-feedback.js';
import { USUAL_MISTAKES } from '../../cli/scorers.js';
import { naiveCodes, naiveScore } from '../../naive.js';

const read = (text) => parseFeedback({ pegs: 99, colors: 12, repeats: true }, text);
const blacks = (secret, guess) => read(naiveScore(secret, guess)).black;
const count = (code, isCounted) => [...code].filter(isCounted).length;

const MISTAKES = [
  ...USUAL_MISTAKES,
  [
    'a peg of the secret is counted twice',
    (s, g) => `${blacks(s, g)} ${count(g, (c, i) => c !== s[i] && s.includes(c))}`,
  ],
  [
    'a peg of the guess is counted twice',
    (s, g) => `${blacks(s, g)} ${count(s, (c, i) => c !== g[i] && g.includes(c))}`,
  ],
  ['whites are given before', (s, g) => `${blacks(s, g)} ${naiveScore(s, g).length}`],
  [
    'a color is counted only once',
    (s, g) => `${blacks(s, g)} ${Math.max(0, count(new Set(g), (c) => s.includes(c)) - blacks(s, g))}`,
  ],
  ['black and white are swapped', (s, g) => naiveScore(s, g).replace(/./g, (m) => (m === 'o' ? 'x' : 'o'))],
];

const BOARDS = [2, 3, 4]
  .flatMap((pegs) =>
    [2, 3, 4].flatMap((colors) => [true, false].map((repeats) => ({ pegs, colors, repeats }))),
  )
  .filter(({ pegs, colors, repeats }) => (repeats ? colors ** pegs < 100 : colors >= pegs));

/** Undefined where the scorer is right on the whole board. */
function causesOn(board, score) {
  let diagnosis: Diagnosis | undefined;
  for (const secret of naiveCodes(board)) {
    for (const guess of naiveCodes(board)) {
      const [right, given] = [read(naiveScore(secret, guess)), read(score(secret, guess))];
      if (right.black === given.black && right.white === given.white) continue;
      diagnosis ??= new Diagnosis();
      diagnosis.add({ secret, guess, right, given });
    }
  }
  return diagnosis?.causes();
}

describe('on every board where it shows', () => {
  test.each(MISTAKES)('%s', (cause, score) => {
    const shown = BOARDS.map((board) => ({ ...board, causes: causesOn(board, score) })).filter(
      (b) => b.causes,
    );
    expect(shown.length).toBeGreaterThan(2);
    for (const board of shown) {
      const named = expect.stringContaining(cause);
      // With two pegs or two colors, different mistakes can give the very same answers.
      const causes = board.pegs > 2 && board.colors > 2 ? [named] : expect.arrayContaining([named]);
      expect(board).toEqual({ ...board, causes });
    }
  });
});

test('a scorer that makes none of the usual mistakes gets no diagnosis', () => {
  expect(causesOn({ pegs: 3, colors: 4, repeats: true }, (s, g) => `${blacks(s, g)} 0`)).toEqual([]);
});
