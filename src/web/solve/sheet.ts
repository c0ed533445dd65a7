import type { Board } from '../../core/board.js';
import type { Code } from '../../core/code.js';
import { type Feedback, isAllBlack, isPossibleFeedback } from '../../core/feedback.js';
import { type History, playTurn } from '../../core/history.js';
import { codeOf, type Draft, emptyDraft, fill } from '../board/draft.js';

/** The record of a game in which the person keeps the secret. The server remembers none of it. */
export interface Sheet {
  readonly board: Board;
  readonly turns: History;
  /** The row being answered, counted from 0: the next one, or an earlier one that is being changed. */
  readonly row: number;
  /** That row's guess; null leaves it to the computer. */
  readonly guess: Code | null;
  readonly feedback: Feedback;
  /** What the next digit typed will count: the blacks first, then the whites. */
  readonly counting: MarkColor;
  /** Set while the person is putting in a guess of their own. */
  readonly draft: Draft | null;
}

export type MarkColor = keyof Feedback;

const NO_MARKS: Feedback = { black: 0, white: 0 };

/** Opens the row after these turns. An all-black turn ends the game, so any that follow it are dropped. */
export function sheetOf(board: Board, allTurns: History = []): Sheet {
  const won = allTurns.findIndex((turn) => isAllBlack(board, turn));
  const turns = won < 0 ? allTurns : allTurns.slice(0, won + 1);
  return { board, turns, row: turns.length, guess: null, feedback: NO_MARKS, counting: 'black', draft: null };
}

export function isChangingRow({ row, turns }: Sheet): boolean {
  return row < turns.length;
}

/** Blacks may always be chosen, and push out the whites that no longer fit. */
export function canMark({ board, feedback }: Sheet, color: MarkColor, count: number): boolean {
  return (
    count >= 0 &&
    isPossibleFeedback(board, color === 'black' ? { black: count, white: 0 } : { ...feedback, white: count })
  );
}

export function setMarks(sheet: Sheet, color: MarkColor, count: number): Sheet {
  if (!canMark(sheet, color, count)) return sheet;
  const feedback = { ...sheet.feedback, [color]: count };
  while (!isPossibleFeedback(sheet.board, feedback)) feedback.white--;
  return { ...sheet, feedback };
}

/** One more, if there is room: typing never takes away a mark that was typed before. */
export function addMark(sheet: Sheet, color: MarkColor): Sheet {
  const feedback = { ...sheet.feedback, [color]: sheet.feedback[color] + 1 };
  return isPossibleFeedback(sheet.board, feedback) ? { ...sheet, feedback } : sheet;
}

export function typeCount(sheet: Sheet, count: number): Sheet {
  const color = sheet.counting;
  if (!canMark(sheet, color, count)) return sheet;
  return { ...setMarks(sheet, color, count), counting: color === 'black' ? 'white' : 'black' };
}

export function removeMark(sheet: Sheet): Sheet {
  const color = sheet.feedback.white > 0 ? 'white' : 'black';
  return { ...setMarks(sheet, color, sheet.feedback[color] - 1), counting: color };
}

/** Writes down the open row. The rows after it stand: their feedback is as true as it was. */
export function answer({ board, turns, row, feedback }: Sheet, guess: Code): Sheet {
  return sheetOf(board, turns.toSpliced(row, 1, { guess, ...feedback }));
}

export function openRow(sheet: Sheet, row: number): Sheet {
  const { guess, black, white } = sheet.turns[row];
  return { ...leaveRow(sheet), row, guess, feedback: { black, white } };
}

export function leaveRow({ board, turns }: Sheet): Sheet {
  return sheetOf(board, turns);
}

export function removeRow({ board, turns, row }: Sheet): Sheet {
  return sheetOf(board, turns.toSpliced(row, 1));
}

/** Takes back the last answer. Its guess stays, since it may have been the person's own. */
export function undo(sheet: Sheet): Sheet {
  const last = sheet.turns.at(-1);
  return last ? { ...sheetOf(sheet.board, sheet.turns.slice(0, -1)), guess: last.guess } : leaveRow(sheet);
}

export function beginOwnGuess(sheet: Sheet): Sheet {
  const empty = emptyDraft(sheet.board);
  return { ...sheet, draft: sheet.guess === null ? empty : fill(empty, sheet.guess) };
}

export function editOwnGuess(sheet: Sheet, change: (draft: Draft) => Draft | null): Sheet {
  return { ...sheet, draft: sheet.draft && change(sheet.draft) };
}

export function finishOwnGuess(sheet: Sheet): Sheet {
  const guess = sheet.draft && codeOf(sheet.draft);
  return guess ? { ...sheet, guess, draft: null } : sheet;
}

export function mend({ board, turns }: Sheet, row: number, feedback: Feedback): Sheet {
  return sheetOf(board, turns.with(row, { ...turns[row], ...feedback }));
}

/** Gives every row the feedback that this secret would have. */
export function mendAll({ board, turns }: Sheet, secret: Code): Sheet {
  return sheetOf(
    board,
    turns.map((turn) => playTurn(secret, turn.guess)),
  );
}
