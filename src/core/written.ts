// Codes and feedback as answers write them. The names and comments here are also the spec's.

/**
 * One symbol a peg, from the first `colors` of `1234567890AB`.
 * @pattern ^[0-9AB]{2,10}$
 * @example "1122"
 */
export type Code = string;

/**
 * One `o` for each black, then one `x` for each white. Empty for none.
 * @pattern ^o*x*$
 * @example "ox"
 */
export type WrittenFeedback = string;

/**
 * Counted from 1.
 * @minimum 1
 * @maximum 50
 */
export type TurnNumber = number;

/** A turn with its feedback in letters. */
export interface WrittenTurn {
  guess: Code;
  feedback: WrittenFeedback;
}

/** A turn whose feedback, changed alone, makes the whole history possible. */
export interface Suspect {
  turn: TurnNumber;
  /** Each value that would mend the history. */
  feedback: WrittenFeedback[];
}
