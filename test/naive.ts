// A second opinion on the rules, sharing no code and no method with the source.

const SYMBOLS = [...'1234567890AB'];

function occurrences(symbol, code) {
  let count = 0;
  for (let peg = 0; peg < code.length; peg++) if (code[peg] === symbol) count++;
  return count;
}

export function naiveScore(secret, guess) {
  let black = 0;
  for (let peg = 0; peg < secret.length; peg++) if (secret[peg] === guess[peg]) black++;
  let shared = 0;
  for (const symbol of SYMBOLS) shared += Math.min(occurrences(symbol, secret), occurrences(symbol, guess));
  return 'o'.repeat(black) + 'x'.repeat(shared - black);
}

export function naiveCodes({ pegs, colors, repeats }) {
  const symbols = SYMBOLS.slice(0, colors);
  let codes = [''];
  for (let peg = 0; peg < pegs; peg++) {
    codes = codes.flatMap((code) => symbols.filter((s) => repeats || !code.includes(s)).map((s) => code + s));
  }
  return codes;
}

export function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
