// A Mastermind bot that plays the lowest code that fits every answer so far.
// Try it: mastermind arena --bot "node bot.mjs"
import { createInterface } from 'node:readline';

function allCodes(pegs, colors, repeats) {
  const symbols = [...'1234567890AB'.slice(0, colors)];
  let codes = [''];
  while (codes[0].length < pegs) {
    codes = codes.flatMap((code) => symbols.filter((s) => repeats || !code.includes(s)).map((s) => code + s));
  }
  return codes;
}

function score(secret, guess) {
  const blacks = [...guess].filter((symbol, place) => symbol === secret[place]).length;
  let unmatched = secret;
  for (const symbol of guess) unmatched = unmatched.replace(symbol, '');
  const whites = secret.length - unmatched.length - blacks;
  return 'o'.repeat(blacks) + 'x'.repeat(whites) || '-';
}

let codes; // every code of the board
let candidates; // those that fit every answer of this game
let guess;

for await (const line of createInterface({ input: process.stdin })) {
  if (line.startsWith('new')) {
    const [, pegs, colors, rule] = line.split(' ');
    codes ??= allCodes(Number(pegs), Number(colors), rule === 'repeats');
    candidates = codes;
  } else if (line === 'o'.repeat(guess.length)) {
    continue;
  } else {
    candidates = candidates.filter((code) => score(code, guess) === line);
  }
  guess = candidates[0];
  console.log(guess);
}
