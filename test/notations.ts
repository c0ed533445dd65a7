import fc from 'fast-check';

const SYMBOLS = '1234567890AB';

/** Twelve names each, of the kinds that people have: some that look like symbols, and some that start alike. */
const NAMES = [
  [...'RGBYOPKWCM_-'],
  [...'0123456789AB'],
  [...'ABCDEFGHIJKL'],
  [...'αβγδεσÉ红绿.*='],
  ['🔴', '🟢', '🔵', '🟡', '❤️', '👍', '👍🏽', '👨‍👩‍👧', '🇫🇷', '🇩🇪', '⚫', '⚪'],
  ['1', '2', '3', '4', '5', '6', '7', '8', '9', '10', '11', '12'],
  ['black', 'blue', 'white', 'red', 'reddish', 'light blue', 'Light-Green', 'b', 'none', 'a+b', '_', 'ox'],
];

export const anyPalette = (colors) =>
  fc
    .constantFrom(...NAMES)
    .chain((names) => fc.shuffledSubarray(names, { minLength: colors, maxLength: colors }));

export const anyMarks = fc.constantFrom('+-', '-+', 'XO', 'RW', 'WB', '10', '*.', '=>', '🟩🟨', 'no');

/** Renames a code and a feedback, sharing nothing with the source. */
export function naiveNames({ palette, marks }) {
  const isWord = (name) => /^[ -~]{2,}$/.test(name);
  const gap = palette?.some(isWord) ? ' ' : '';
  return {
    code: (code) => [...code].map((symbol) => palette?.[SYMBOLS.indexOf(symbol)] ?? symbol).join(gap),
    feedback: (letters) => [...letters].map((letter) => [...(marks ?? 'ox')]['ox'.indexOf(letter)]).join(''),
  };
}
