import { type Code, colorsOf } from '../core/code.js';
import { explainMarks } from '../core/explain.js';
import { type Feedback, makeFeedback } from '../core/feedback.js';
import type { History, Turn } from '../core/history.js';
import { style } from './style.js';

const MARKS = { black: 'o', white: 'x', none: '-' } as const;

/** Twelve colors take the terminal's six hues twice. The symbol is what tells pegs apart. */
const HUES = [style.red, style.green, style.blue, style.yellow, style.magenta, style.cyan];

export function showCode(code: Code): string {
  return style.bold(
    colorsOf(code)
      .map((color, peg) => HUES[color % HUES.length](code[peg]))
      .join(''),
  );
}

/** Feedback as the terminal writes it, where an empty string would look like no answer. */
export function showFeedback(feedback: Feedback): string {
  return makeFeedback(feedback) || '-';
}

/** A row of the board. `number` counts from 1. */
function showTurn(turn: Turn, number: number): string {
  return `${style.dim(String(number).padStart(4))}  ${showCode(turn.guess)}  ${showFeedback(turn)}`;
}

export function showTurns(turns: History): string[] {
  return turns.map((turn, index) => showTurn(turn, index + 1));
}

/** One line a peg of the guess: what it earns, and why. */
export function explainPegs(secret: Code, guess: Code): string {
  return explainMarks(secret, guess)
    .map(
      ({ mark, reason }, peg) => `  ${showCode(guess[peg])} in place ${peg + 1}  ${MARKS[mark]}  ${reason}`,
    )
    .join('\n');
}
