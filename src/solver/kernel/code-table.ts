import { type Board, countCodes, isSameBoard } from '../../core/board.js';
import { type Code, colorsOf, indexOfCode, SYMBOLS } from '../../core/code.js';
import { allFeedback, type Feedback } from '../../core/feedback.js';
import type { History } from '../../core/history.js';
import { type PackedCodes, type Workspace, workspaceFor } from './workspace.js';

/** Codes by their numbers in a table, in rising order. */
export type CodeSet = readonly number[];

/** The candidates that give a guess the same feedback. */
export interface Part {
  readonly feedback: Feedback;
  readonly set: CodeSet;
}

/** Numbered codes that the kernel can score: a whole board, or a selection from one too large to list. */
export class CodeTable implements PackedCodes {
  readonly board: Board;
  readonly colors: Uint8Array;
  readonly size: number;
  readonly guesses: number;
  /** Whether every code of the board is here, so that a search of the table is a proof. */
  readonly isWhole: boolean;
  readonly feedbackBytes: readonly number[];
  readonly feedbackCount: number;
  readonly #feedbackByByte: Feedback[] = [];

  constructor(board: Board, colors: Uint8Array, guesses?: number, isWhole = false) {
    this.board = board;
    this.colors = colors;
    this.size = colors.length / board.pegs;
    this.guesses = guesses ?? this.size;
    this.isWhole = isWhole;
    const feedbacks = allFeedback(board).filter((feedback) => canGive(board, feedback));
    this.feedbackBytes = feedbacks.map((feedback) => this.#byteOf(feedback));
    this.feedbackCount = feedbacks.length;
    for (const feedback of feedbacks) this.#feedbackByByte[this.#byteOf(feedback)] = feedback;
  }

  /** A table of just these codes, of which the first `guesses` may be guessed. */
  static of(board: Board, codes: readonly Code[], guesses?: number): CodeTable {
    const colors = new Uint8Array(codes.length * board.pegs);
    for (const [index, code] of codes.entries()) colors.set(colorsOf(code), index * board.pegs);
    return new CodeTable(board, colors, guesses);
  }

  /** The numbers from `from` to the last. */
  all(from = 0): CodeSet {
    const set: number[] = [];
    for (let code = from; code < this.size; code++) set.push(code);
    return set;
  }

  colorAt(code: number, position: number): number {
    return this.colors[code * this.board.pegs + position];
  }

  hasRepeats(code: number): boolean {
    let seen = 0;
    for (let position = 0; position < this.board.pegs; position++) {
      const color = 1 << this.colorAt(code, position);
      if (seen & color) return true;
      seen |= color;
    }
    return false;
  }

  codeAt(code: number): Code {
    let symbols = '';
    for (let position = 0; position < this.board.pegs; position++)
      symbols += SYMBOLS[this.colorAt(code, position)];
    return symbols;
  }

  /** The number of a code that is here. */
  numberOf(code: Code): number {
    if (this.isWhole) return indexOfCode(this.board, code);
    const pegs = colorsOf(code);
    return this.all().findIndex((number) =>
      pegs.every((color, position) => this.colorAt(number, position) === color),
    );
  }

  /** The parts into which a guess splits a set, in no particular order. All black is left out: it ends the game. */
  split(set: CodeSet, guess: number): Part[] {
    const bytes = this.#score(set, guess);
    const setByByte = new Array<number[] | undefined>(this.#feedbackByByte.length);
    const parts: Part[] = [];
    for (let index = 0; index < set.length; index++) {
      const byte = bytes[index];
      const part = setByByte[byte];
      if (part !== undefined) part.push(set[index]);
      else if (byte < setByByte.length - 1) {
        const started = [set[index]];
        setByByte[byte] = started;
        parts.push({ feedback: this.#feedbackByByte[byte], set: started });
      }
    }
    return parts;
  }

  /** The codes that fit a history, whose guesses must be here. */
  fitting(history: History, among = this.all()): CodeSet {
    return history.reduce((set, turn) => {
      const bytes = this.#score(set, this.numberOf(turn.guess));
      const wanted = this.#byteOf(turn);
      return set.filter((_, index) => bytes[index] === wanted);
    }, among);
  }

  /** Four numbers that stand for the set, and in a whole table for most sets that are the same under other names. */
  fingerprint(set: CodeSet): Int32Array {
    const { kernel, fingerprint } = this.load(set);
    kernel.fingerprint(set.length, this.isWhole);
    return fingerprint;
  }

  /** Hands a set to the kernel. */
  load(set: CodeSet): Workspace {
    const workspace = workspaceFor(this);
    const { candidates } = workspace;
    for (let index = 0; index < set.length; index++) candidates[index] = set[index];
    return workspace;
  }

  #score(set: CodeSet, guess: number): Uint8Array {
    const { kernel, feedback } = this.load(set);
    kernel.scoreGuess(guess, set.length);
    return feedback;
  }

  #byteOf({ black, white }: Feedback): number {
    return black * this.board.pegs + black + white;
  }
}

/** Codes without repeats share at least 2 · pegs − colours of their colours. With two colours, whites come in pairs. */
function canGive({ pegs, colors, repeats }: Board, { black, white }: Feedback): boolean {
  return (repeats || black + white >= 2 * pegs - colors) && (colors > 2 || white % 2 === 0);
}

let lastWhole: CodeTable | undefined;

/** Every code of a board, numbered as `codeAt` numbers them. */
export function wholeTable(board: Board): CodeTable {
  if (lastWhole === undefined || !isSameBoard(lastWhole.board, board)) {
    lastWhole = new CodeTable(board, listColors(board), undefined, true);
  }
  return lastWhole;
}

function listColors(board: Board): Uint8Array {
  const colors = new Uint8Array(countCodes(board) * board.pegs);
  const code = new Uint8Array(board.pegs);
  let written = 0;
  const place = (position: number, taken: number): void => {
    for (let color = 0; color < board.colors; color++) {
      if (taken & (1 << color)) continue;
      code[position] = color;
      if (position + 1 < board.pegs) place(position + 1, board.repeats ? 0 : taken | (1 << color));
      else for (let peg = 0; peg < board.pegs; peg++) colors[written++] = code[peg];
    }
  };
  place(0, 0);
  return colors;
}
