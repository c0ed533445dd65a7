import type { Code, Feedback } from './notation.js';

export interface Review {
  turns: ReviewedTurn[];
}

/** One turn, judged against `optimal` play. Where `exact` is false the figures are estimates, or null. */
export interface ReviewedTurn {
  turn: number;
  guess: Code;
  feedback: Feedback;
  /**
   * How many codes fitted before this turn.
   * @isLong
   */
  candidatesBefore: number | null;
  /**
   * How many fitted after it.
   * @isLong
   */
  candidatesAfter: number | null;
  /** Whether the guess could have been the secret. */
  consistent: boolean;
  /** The earlier turns that had ruled this guess out. */
  contradicts: number[];
  /**
   * Guesses from this turn on average, this one included, with `optimal` play after it.
   * @isDouble
   */
  expectedGuesses: number | null;
  /**
   * What `optimal` would have played.
   * @pattern ^[0-9AB]{2,10}$
   */
  bestGuess: string | null;
  /**
   * The `expectedGuesses` of `bestGuess`.
   * @isDouble
   */
  bestExpectedGuesses: number | null;
  /**
   * What this guess cost: `expectedGuesses` minus `bestExpectedGuesses`.
   * @isDouble
   * @minimum 0
   */
  loss: number | null;
  /**
   * The guesses that the feedback saved, against what was to be expected. Negative for bad luck.
   * @isDouble
   */
  luck: number | null;
  /** `best` for no loss or the guess that a hint gives; then `good` under 0.1, `inaccuracy` under 0.25 and `mistake` under 0.6. */
  grade: 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder' | null;
  exact: boolean;
}
