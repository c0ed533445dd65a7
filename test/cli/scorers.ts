import { programOf } from './command.js';

/** A program that reads all of its input before it prints anything. */
export function scorerOf(score) {
  return programOf(`
    const score = ${score};
    const pairs = require('node:fs').readFileSync(0, 'utf8').trim().split('\\n');
    console.log(pairs.map((pair) => score(...pair.split(' '))).join('\\n'));
  `);
}

// These scorers are copied as text into programs of their own, so they may use nothing from outside.

export function rightScore(secret, guess) {
  const black = [...guess].filter((symbol, place) => symbol === secret[place]).length;
  const unmatched = [...guess].reduce((rest, symbol) => rest.replace(symbol, ''), secret);
  return 'o'.repeat(black) + 'x'.repeat(secret.length - unmatched.length - black);
}

export function secretPegTwice(secret, guess) {
  const others = [...secret].filter((symbol, place) => symbol !== guess[place]);
  const whites = [...guess].filter((symbol, place) => symbol !== secret[place] && others.includes(symbol));
  return `${secret.length - others.length} ${whites.length}`;
}

function guessPegTwice(secret, guess) {
  const others = [...guess].filter((symbol, place) => symbol !== secret[place]);
  const whites = [...secret].filter((symbol, place) => symbol !== guess[place] && others.includes(symbol));
  return `${secret.length - others.length} ${whites.length}`;
}

function whitesFirst(secret, guess) {
  const unused = [...secret];
  let marks = '';
  for (const [place, symbol] of [...guess].entries()) {
    const partner = symbol === secret[place] ? place : unused.indexOf(symbol);
    if (partner < 0) continue;
    marks += partner === place ? 'o' : 'x';
    unused[partner] = null;
  }
  return marks;
}

/** Each with its cause, and its simplest wrong pair: secret, guess, its answer, the right one. */
export const USUAL_MISTAKES = [
  ['a peg of the secret is counted twice', secretPegTwice, ['1112', '1221', 'oxxx', 'oxx']],
  ['a peg of the guess is counted twice', guessPegTwice, ['1112', '1221', 'oxxx', 'oxx']],
  ['whites are given before the blacks are set aside', whitesFirst, ['1112', '1122', 'ooox', 'ooo']],
] as const;

export function simplestPair(report) {
  return ['secret', 'guess', 'your answer', 'right answer'].map(
    (label) => new RegExp(`^  ${label} +(\\S+)$`, 'm').exec(report)?.[1],
  );
}
