import type { Board } from '../../core/board.js';
import { colorsOf } from '../../core/code.js';
import type { History } from '../../core/history.js';
import type { Budget } from '../budget.js';

/**
 * The *mixes* that fit a history. A mix says how many pegs of each colour a code has, but not where they stand.
 * Black + white depends on the mix alone, and even the largest board has only 352,716 mixes.
 */
export class Mixes {
  readonly #board: Board;
  readonly #counts: number[] = [];

  constructor(board: Board, history: History, budget: Budget) {
    this.#board = board;
    const { pegs, colors, repeats } = board;
    const guessed = history.map(({ guess }) => mixOf(board, guess));
    const mix = new Array<number>(colors).fill(0);
    // For each turn: the matches still to be found, and the pegs of its guess whose colours are still to come.
    const missing = history.map(({ black, white }) => black + white);
    const ahead = history.map(() => pegs);

    const step = (color: number, count: number, sign: number, pegsLeft: number): boolean => {
      let possible = true;
      for (let turn = 0; turn < guessed.length; turn++) {
        missing[turn] -= sign * Math.min(count, guessed[turn][color]);
        ahead[turn] -= sign * guessed[turn][color];
        if (missing[turn] < 0 || missing[turn] > Math.min(pegsLeft, ahead[turn])) possible = false;
      }
      return possible;
    };
    const choose = (color: number, pegsLeft: number): void => {
      if (color === colors) return void this.#counts.push(...mix);
      const most = repeats ? pegsLeft : Math.min(1, pegsLeft);
      const least = color === colors - 1 ? pegsLeft : 0;
      budget.spend((most - least + 1) * (20 + 8 * history.length));
      for (let count = most; count >= least; count--) {
        mix[color] = count;
        if (step(color, count, 1, pegsLeft - count)) choose(color + 1, pegsLeft - count);
        step(color, count, -1, 0);
      }
    };
    choose(0, pegs);
  }

  get count(): number {
    return this.#counts.length / this.#board.colors;
  }

  /** Mixes with more of the low colours come first. */
  at(index: number): number[] {
    return this.#counts.slice(index * this.#board.colors, (index + 1) * this.#board.colors);
  }
}

export function mixOf(board: Board, code: string): number[] {
  const mix = new Array<number>(board.colors).fill(0);
  for (const color of colorsOf(code)) mix[color]++;
  return mix;
}

/** How many codes have this mix. */
export function countArrangements(mix: readonly number[]): number {
  let arrangements = 1;
  let pegs = 0;
  for (const count of mix)
    for (let nth = 1; nth <= count; nth++) arrangements = (arrangements * ++pegs) / nth;
  return arrangements;
}
