import type { Board } from './board.js';
import type { Code } from './code.js';
import { MastermindError } from './error.js';
import { type Feedback, isAllBlack, isSameFeedback, makeFeedback } from './feedback.js';
import { type Notation, writeCode, writeFeedback } from './notation.js';
import { score } from './score.js';
import type { WrittenTurn } from './written.js';

export type { WrittenTurn };

/** A guess and the feedback that it got. */
export interface Turn extends Feedback {
  readonly guess: Code;
}

export type History = readonly Turn[];

/** The longest game, and so the longest history and the deepest strategy tree. */
export const MAX_TURNS = 50;

export function playTurn(secret: Code, guess: Code): Turn {
  return { guess, ...score(secret, guess) };
}

export function writeTurn(turn: Turn): WrittenTurn {
  return { guess: turn.guess, feedback: makeFeedback(turn) };
}

/** Whether `code`, as the secret, would have given every feedback in the history. */
export function fits(code: Code, history: History): boolean {
  return history.every((turn) => isSameFeedback(score(code, turn.guess), turn));
}

/** The turns (counted from 1) whose feedback `code` would not have given. */
export function turnsRulingOut(code: Code, history: History): number[] {
  return history.flatMap((turn, index) => (fits(code, [turn]) ? [] : [index + 1]));
}

/** Hard mode: refuses a guess that cannot be the secret, and names the first turn that says so. */
export function refuseRuledOut(notation: Notation, guess: Code, history: History): void {
  const [turn] = turnsRulingOut(guess, history);
  if (turn === undefined) return;
  const past = history[turn - 1];
  const marks = (feedback: Feedback): string => writeFeedback(notation, feedback) || 'no marks';
  throw new MastermindError(
    `Turn ${turn} rules out ${writeCode(notation, guess)}: if that were the secret, ${writeCode(notation, past.guess)} would have got ${marks(score(guess, past.guess))}, but it got ${marks(past)}.`,
    { kind: 'ruled-out', turn },
  );
}

export function isSolved(board: Board, history: History): boolean {
  const last = history.at(-1);
  return last !== undefined && isAllBlack(board, last);
}

/** An all-black turn ends the game, so any that follow it are dropped. */
export function endAtWin(board: Board, history: History): History {
  const win = history.findIndex((turn) => isAllBlack(board, turn));
  return win < 0 ? history : history.slice(0, win + 1);
}
