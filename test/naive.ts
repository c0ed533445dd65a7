// A second opinion on the rules, sharing no code and no method with the source.

export function naiveScore(secret, guess) {
  let black = 0;
  for (let peg = 0; peg < secret.length; peg++) if (secret[peg] === guess[peg]) black++;
  let shared = 0;
  for (const symbol of new Set(guess)) {
    shared += Math.min(secret.split(symbol).length, guess.split(symbol).length) - 1;
  }
  return 'o'.repeat(black) + 'x'.repeat(shared - black);
}

export function naiveCodes({ pegs, colors, repeats }) {
  const symbols = [...'1234567890AB'.slice(0, colors)];
  let codes = [''];
  for (let peg = 0; peg < pegs; peg++) {
    codes = codes.flatMap((code) => symbols.filter((s) => repeats || !code.includes(s)).map((s) => code + s));
  }
  return codes;
}
