import { type Mark, markPegs, type Pegs } from './score.js';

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
