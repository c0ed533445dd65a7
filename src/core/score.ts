import type { Code } from './code.js';
import type { Feedback } from './feedback.js';

/** A code, or the names of its pegs: the rules ask only which are the same. */
export type Pegs = Code | readonly string[];

/** What one peg of a guess earned. */
export interface Mark {
  mark: 'black' | 'white' | 'none';
  /**
   * The peg of the secret that it was paired with, counted from 1. Null for `none`.
   * @minimum 1
   * @maximum 10
   */
  secretPosition: number | null;
}

/**
 * The rules of scoring. Each peg of the secret answers at most one peg of the guess:
 * blacks are paired first, then whites from left to right among the pegs that remain.
 */
export function markPegs(secret: Pegs, guess: Pegs): Mark[] {
  const unpaired = [...secret].map((symbol, peg) => (symbol === guess[peg] ? null : symbol));
  return [...guess].map((symbol, peg) => {
    if (symbol === secret[peg]) return { mark: 'black', secretPosition: peg + 1 };
    const partner = unpaired.indexOf(symbol);
    if (partner < 0) return { mark: 'none', secretPosition: null };
    unpaired[partner] = null;
    return { mark: 'white', secretPosition: partner + 1 };
  });
}

export function score(secret: Pegs, guess: Pegs): Feedback {
  let black = 0;
  let white = 0;
  for (const { mark } of markPegs(secret, guess)) {
    if (mark === 'black') black++;
    if (mark === 'white') white++;
  }
  return { black, white };
}

export interface ExplainedMark extends Mark {
  /** Why the peg earned this mark, as a clause: "the secret has no 5". */
  reason: string;
}

/** The mark of each peg of the guess, with its reason in words. */
export function explainMarks(secret: Pegs, guess: Pegs): ExplainedMark[] {
  return markPegs(secret, guess).map((mark, peg) => ({
    ...mark,
    reason: reasonFor(mark, guess[peg], secret),
  }));
}

function reasonFor({ mark, secretPosition }: Mark, symbol: string, secret: Pegs): string {
  if (mark === 'black') return `the secret has ${symbol} in the same place`;
  if (mark === 'white') return `the secret has ${symbol} in place ${secretPosition}`;
  return secret.includes(symbol)
    ? `every ${symbol} in the secret is already matched by another peg`
    : `the secret has no ${symbol}`;
}
