import { type Board, guessBoard } from '../../core/board.js';
import { SYMBOLS, symbolsOf } from '../../core/code.js';
import { type Feedback, isPossibleFeedback, isSameFeedback } from '../../core/feedback.js';
import { endAtWin, type History, isSolved, playTurn } from '../../core/history.js';
import { type Notation, namesOf } from '../../core/notation.js';
import type { Code } from '../../core/written.js';
import { codeOf, type Draft, emptyDraft, fill } from './draft.js';

/** The rules and, for a real board, the colours of its pegs and how many rows it has. */
export interface Setup extends Notation {
  readonly rows?: number;
}

/** A game in which the person keeps the secret. The server remembers none of it. */
export interface SolverState {
  readonly board: Setup;
  readonly turns: History;
  /** The row after the last turn. It waits as it is while an earlier one is changed. */
  readonly next: Entry;
  /** An earlier row, counted from 0, that is being changed. */
  readonly editing: { readonly row: number; readonly entry: Entry } | null;
}

/** A row that is being answered. */
export interface Entry {
  /** Null leaves it to the computer. */
  readonly guess: Code | null;
  /** As it was typed, even if no guess could earn it. */
  readonly feedback: Feedback;
  /** The digits that gave the feedback, and any space between them. */
  readonly typed: string;
  /** Set while the person is putting in a guess of their own. */
  readonly draft: Draft | null;
}

export type MarkColor = keyof Feedback;

const BLANK: Entry = { guess: null, feedback: { black: 0, white: 0 }, typed: '', draft: null };

export function solverState(board: Setup, allTurns: History = [], next = BLANK): SolverState {
  const turns = endAtWin(board, allTurns);
  return { board, turns, next: isSolved(board, turns) ? BLANK : next, editing: null };
}

/** The open row's number, counted from 0. */
export function rowOf({ editing, turns }: SolverState): number {
  return editing?.row ?? turns.length;
}

/** The rows that are not played yet, where the board has a last one. */
export function rowsLeft({ board: { rows }, turns }: SolverState): number | undefined {
  return rows === undefined ? undefined : Math.max(0, rows - turns.length);
}

export function entryOf({ editing, next }: SolverState): Entry {
  return editing?.entry ?? next;
}

function changeEntry(state: SolverState, fields: Partial<Entry>): SolverState {
  const entry = { ...entryOf(state), ...fields };
  return state.editing ? { ...state, editing: { ...state.editing, entry } } : { ...state, next: entry };
}

// The marks of the open row

/** Blacks may always be pressed, and push out the whites that no longer fit. */
export function canMark(state: SolverState, color: MarkColor, count: number): boolean {
  const black = color === 'black' ? count : entryOf(state).feedback.black;
  return count >= 0 && isPossibleFeedback(state.board, { black, white: color === 'white' ? count : 0 });
}

export function setMarks(state: SolverState, color: MarkColor, count: number): SolverState {
  if (!canMark(state, color, count)) return state;
  const feedback = { ...entryOf(state).feedback, [color]: count };
  while (!isPossibleFeedback(state.board, feedback)) feedback.white--;
  return changeEntry(state, { feedback, typed: '' });
}

export function addMark(state: SolverState, color: MarkColor): SolverState {
  const { feedback } = entryOf(state);
  return changeEntry(state, { feedback: { ...feedback, [color]: feedback[color] + 1 }, typed: '' });
}

/** Takes a digit, or a space between the two counts. A third count starts again with the blacks. */
export function typeCount(state: SolverState, key: string): SolverState {
  const { typed } = entryOf(state);
  if (key === ' ' && countsIn(state.board, typed).length !== 1) return state;
  const longer = key === ' ' ? `${typed.trim()} ` : typed + key;
  return setTyped(state, countsIn(state.board, longer).length > 2 ? key : longer);
}

/** Backspace: takes back the last digit typed, or else the last mark. */
export function removeMark(state: SolverState): SolverState {
  const { typed, feedback } = entryOf(state);
  if (typed !== '') return setTyped(state, typed.trim().slice(0, -1));
  const color = feedback.white > 0 ? 'white' : 'black';
  return changeEntry(state, { feedback: { ...feedback, [color]: Math.max(0, feedback[color] - 1) } });
}

function setTyped(state: SolverState, typed: string): SolverState {
  const [black = 0, white = 0] = countsIn(state.board, typed);
  return changeEntry(state, { typed, feedback: { black, white } });
}

function countsIn({ pegs }: Board, typed: string): number[] {
  return (typed.match(pegs >= 10 ? /10|\d/g : /\d/g) ?? []).map(Number);
}

// Rows

/** Writes down the open row, unless its marks cannot be. The rows after it stand: their feedback is as true as it was. */
export function answer(state: SolverState, guess: Code): SolverState {
  const { board, turns, editing } = state;
  const { feedback } = entryOf(state);
  if (!isPossibleFeedback(board, feedback)) return state;
  const answered = turns.toSpliced(rowOf(state), 1, { guess, ...feedback });
  return editing ? withTurns(state, answered) : solverState(board, answered);
}

export function openRow(state: SolverState, row: number): SolverState {
  const { guess, black, white } = state.turns[row];
  return { ...state, editing: { row, entry: { ...BLANK, guess, feedback: { black, white } } } };
}

/** Whether an earlier row is open, and is no longer as it was written down. */
export function hasUnsavedRow({ editing, turns }: SolverState): boolean {
  if (editing === null) return false;
  const { guess, feedback, draft } = editing.entry;
  const turn = turns[editing.row];
  return (draft ? codeOf(draft) : guess) !== turn.guess || !isSameFeedback(feedback, turn);
}

/** Escape: leaves an earlier row as it was, or clears the next one. */
export function leaveRow(state: SolverState): SolverState {
  return state.editing ? { ...state, editing: null } : { ...state, next: BLANK };
}

export function removeRow(state: SolverState): SolverState {
  return state.editing ? withTurns(state, state.turns.toSpliced(state.editing.row, 1)) : state;
}

export function mend(state: SolverState, row: number, feedback: Feedback): SolverState {
  return withTurns(state, state.turns.with(row, { ...state.turns[row], ...feedback }));
}

/** Gives every row the feedback that this secret would have. */
export function mendAll(state: SolverState, secret: Code): SolverState {
  const turns = state.turns.map((turn) => playTurn(secret, turn.guess));
  return withTurns(state, turns);
}

/** A guess of the person's own stays in the next row. The computer's may change, so marks given to it do not. */
export function withTurns({ board, next }: SolverState, turns: History): SolverState {
  return solverState(board, turns, next.guess === null ? { ...BLANK, draft: next.draft } : next);
}

/** The same game with another set, where its rows can be played with that. Pegs keep their colours, not their numbers. */
export function withSetup({ board: old, turns, next }: SolverState, board: Setup): SolverState | undefined {
  const colors = namesOf(board, symbolsOf(board));
  const translate = (code: Code): Code | null => {
    const symbols = namesOf(old, code).map((name) => SYMBOLS[colors.indexOf(name)]);
    const isRepeat = !guessBoard(board).repeats && new Set(symbols).size < symbols.length;
    return symbols.length === board.pegs && symbols.every(Boolean) && !isRepeat ? symbols.join('') : null;
  };
  const kept = turns.flatMap((turn) => {
    const guess = translate(turn.guess);
    return guess ? { ...turn, guess } : [];
  });
  if (kept.length < turns.length) return undefined;
  const guess = next.guess && translate(next.guess);
  return solverState(board, kept, guess ? { ...next, guess, draft: null } : BLANK);
}

// A guess of the person's own

export function beginOwnGuess(state: SolverState): SolverState {
  const { guess } = entryOf(state);
  const empty = emptyDraft(state.board);
  return changeEntry(state, { draft: guess === null ? empty : fill(empty, guess) });
}

export function editOwnGuess(state: SolverState, change: (draft: Draft) => Draft | null): SolverState {
  const { draft } = entryOf(state);
  return changeEntry(state, { draft: draft && change(draft) });
}

export function finishOwnGuess(state: SolverState): SolverState {
  const { draft } = entryOf(state);
  const guess = draft && codeOf(draft);
  return guess ? changeEntry(state, { guess, draft: null }) : state;
}

/** Lays a code in the next row. Marks that were given to another guess there do not stay. */
export function chooseGuess(state: SolverState, guess: Code): SolverState {
  return { ...state, editing: null, next: { ...BLANK, guess } };
}
