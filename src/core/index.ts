// The rules as a library. Each function checks its arguments, then calls its namesake, which trusts them.

import {
  checkCounts,
  checkFields,
  checkHistory,
  checkList,
  checkNotation,
  checkPair,
  checkSymbols,
  checkTurn,
} from './arguments.js';
import type { Board } from './board.js';
import * as boards from './board.js';
import type { Code } from './code.js';
import * as codes from './code.js';
import { tooLarge } from './error.js';
import type { Feedback } from './feedback.js';
import * as feedbacks from './feedback.js';
import { parseWholeNumber } from './fields.js';
import * as games from './game.js';
import type { History, Turn, WrittenTurn } from './history.js';
import * as histories from './history.js';
import type { Notation, NotationFields } from './notation.js';
import * as notations from './notation.js';
import * as codeParser from './parse-code.js';
import * as feedbackParser from './parse-feedback.js';
import * as historyParser from './parse-history.js';
import * as scoring from './score.js';
import { counted } from './words.js';

export { BULLS_AND_COWS, CLASSIC, MAX_COLORS, MAX_PEGS, MIN_COLORS, MIN_PEGS, SUPER } from './board.js';
export { SYMBOLS } from './code.js';
export { invalidRequest, MastermindError, type Refusal, tooLarge } from './error.js';
export { STATUSES, type Status } from './game.js';
export { MAX_TURNS } from './history.js';
export { MODES, type Mode } from './modes.js';
export { DEFAULT_MAX_GUESSES } from './rules.js';
export type { ExplainedMark, Mark } from './score.js';
export type { Suspect } from './written.js';
export type { Board, Code, Feedback, History, Notation, Turn, WrittenTurn };

/** A game as its codemaker knows it, secret included. */
export interface Game extends Omit<games.Game, 'rules' | 'hintedTurn'> {
  readonly board: Board;
  readonly maxGuesses: number;
  /** Hard mode: every guess must fit the turns before it. */
  readonly consistentOnly?: boolean;
}

/** More strings than this would not fit in a default heap. */
const MOST_CODES_LISTED = 2 ** 27;

/** Reads the board's fields out of a request; those left out are the classic board's. */
export const parseBoard = (fields: Partial<Board> = {}): Board => plain(fields);

/** A board with its `palette` and `marks`, for the functions that read and write. */
export const parseNotation = (fields: NotationFields = {}): Notation => checkNotation(fields);

/** Reads a secret as people write it. */
export const parseCode = (board: Notation, input: unknown, pointer?: string): Code =>
  codeParser.parseCode(checkNotation(board), input, pointer);

/** Like `parseCode`, but under `repeatsInGuesses` a colour may repeat. */
export const parseGuess = (board: Notation, input: unknown, pointer?: string): Code =>
  codeParser.parseGuess(checkNotation(board), input, pointer);

/** Reads feedback as people write it. */
export const parseFeedback = (board: Notation, input: unknown, pointer?: string): Feedback =>
  feedbackParser.parseFeedback(checkNotation(board), input, pointer);

/** Reads a list of `{guess, feedback}` or `{guess, black, white}`, or text such as `"1122:ox,1344:-"`. */
export const parseHistory = (board: Notation, input?: unknown, pointer?: string): Turn[] =>
  historyParser.parseHistory(checkNotation(board), input, pointer);

/** A code in the palette's names. */
export function writeCode(board: Notation, code: Code): string {
  const notation = checkNotation(board);
  return notations.writeCode(notation, codeParser.parseGuess(boards.parseBoard(notation), code));
}

/** Feedback in the board's marks; empty for none. */
export const writeFeedback = (board: Notation, feedback: Feedback): string =>
  notations.writeFeedback(checkNotation(board), checkCounts(feedback));

export const countCodes = (board: Board): number => boards.countCodes(plain(board));
export const isSameBoard = (a: Board, b: Board): boolean => boards.isSameBoard(plain(a), plain(b));
export const describeBoard = (board: Board): string => boards.describeBoard(plain(board));
export const symbolsOf = (board: Board): string => codes.symbolsOf(plain(board));
export const describeSymbols = (board: Board): string => codes.describeSymbols(plain(board));

/** The colour of each peg, counted from 0. */
export const colorsOf = (code: Code): number[] => codes.colorsOf(checkSymbols(code));

export function makeCode(colors: ArrayLike<number>): Code {
  const checked = Array.from<unknown, number>(colors?.length === undefined ? [colors] : colors, (color) =>
    parseWholeNumber(color, 'color', 0, boards.MAX_COLORS - 1),
  );
  return checkSymbols(codes.makeCode(checked));
}

/** Sorts codes lowest first. Plain text order would put 0 before 1. */
export function compareCodes(a: Code, b: Code): number {
  checkPair(checkSymbols(a), checkSymbols(b));
  return codes.compareCodes(a, b);
}

/** The board's codes in order, counted from 0. A uniform index gives a uniform code. */
export function codeAt(board: Board, index: number): Code {
  const checked = plain(board);
  return codes.codeAt(checked, parseWholeNumber(index, 'index', 0, boards.countCodes(checked) - 1));
}

/** The inverse of `codeAt`. */
export const indexOfCode = (board: Board, code: Code): number =>
  codes.indexOfCode(plain(board), codeParser.parseCode(plain(board), code));

/** Every code, lowest first. */
export function allCodes(board: Board): Code[] {
  if (countCodes(board) <= MOST_CODES_LISTED) return codes.allCodes(plain(board));
  throw tooLarge(
    `${describeBoard(board)} has ${counted(countCodes(board), 'code')}, too many to list. Use codeAt.`,
  );
}

/** One `o` a black, then one `x` a white. */
export const makeFeedback = (feedback: Feedback): string => feedbacks.makeFeedback(checkCounts(feedback));

export const isSameFeedback = (a: Feedback, b: Feedback): boolean =>
  feedbacks.isSameFeedback(checkCounts(a), checkCounts(b));

export const isAllBlack = (board: Board, feedback: Feedback): boolean =>
  feedbacks.isAllBlack(plain(board), checkCounts(feedback));

export const isPossibleFeedback = (board: Board, feedback: Feedback): boolean =>
  feedbacks.isPossibleFeedback(plain(board), checkCounts(feedback));

/** Every feedback that the number of pegs allows: fewest blacks first, then fewest whites. */
export const allFeedback = (board: Board): Feedback[] => feedbacks.allFeedback(plain(board));

export const score = (secret: Code, guess: Code): Feedback => scoring.score(...checkPair(secret, guess));

/** What each peg of the guess earned, and from which peg of the secret. */
export const markPegs = (secret: Code, guess: Code): scoring.Mark[] =>
  scoring.markPegs(...checkPair(secret, guess));

/** The mark of each peg of the guess, with its reason in words. */
export const explainMarks = (secret: Code, guess: Code): scoring.ExplainedMark[] =>
  scoring.explainMarks(...checkPair(secret, guess));

export const playTurn = (secret: Code, guess: Code): Turn => ({ guess, ...score(secret, guess) });
export const writeTurn = (turn: Turn): WrittenTurn => histories.writeTurn(checkTurn(turn));

/** Whether `code`, as the secret, would have given every feedback in the history. */
export const fits = (code: Code, history: History): boolean =>
  checkList(history).every((turn) => fitsTurn(code, turn));

/** The turns (counted from 1) whose feedback `code` would not have given. */
export const turnsRulingOut = (code: Code, history: History): number[] =>
  checkList(history).flatMap((turn, index) => (fitsTurn(code, turn) ? [] : index + 1));

export const isSolved = (board: Board, history: History): boolean =>
  histories.isSolved(plain(board), checkHistory(history));

export function statusAfter(game: Pick<Game, 'board' | 'maxGuesses'>, turns: History): games.Status {
  const board = plain(game?.board);
  if (game.maxGuesses !== Number.POSITIVE_INFINITY) {
    parseWholeNumber(game.maxGuesses, 'maxGuesses', 1, Number.MAX_SAFE_INTEGER);
  }
  return games.statusAfter({ ...board, maxGuesses: game.maxGuesses }, checkHistory(turns));
}

function plain(board: unknown): Board {
  return boards.parseBoard(checkFields(board));
}

function fitsTurn(code: Code, turn: Turn): boolean {
  return feedbacks.isSameFeedback(checkCounts(turn), score(code, turn.guess));
}
