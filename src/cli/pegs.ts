import type { Code } from '../core/code.js';
import { explainMarks } from '../core/explain.js';
import { type Feedback, makeFeedback } from '../core/feedback.js';

const MARKS = { black: 'o', white: 'x', none: '-' } as const;

/** Feedback for a line of its own, where an empty one would look like no answer. */
export function showFeedback(feedback: Feedback): string {
  return makeFeedback(feedback) || '-';
}

/** One line a peg of the guess: what it earns, and why. */
export function explainPegs(secret: Code, guess: Code): string {
  return explainMarks(secret, guess)
    .map(({ mark, reason }, peg) => `  ${guess[peg]} in place ${peg + 1}  ${MARKS[mark]}  ${reason}`)
    .join('\n');
}
