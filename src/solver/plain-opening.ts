import type { Board } from '../core/board.js';
import { type Code, colorsOf, makeCode, SYMBOLS } from '../core/code.js';

/**
 * Renames colours and reorders positions so that an opening takes its plainest form: 5255 becomes 1112.
 * Games that open alike are the same game under other names, so a book holds only the plain one.
 */
export class Renaming {
  /** What each plain colour and position stands for. */
  readonly #colors: number[];
  readonly #positions: number[];

  constructor(opening: Code) {
    const pegs = colorsOf(opening);
    const uses = (color: number): number => pegs.filter((peg) => peg === color).length;
    this.#colors = colorsOf(SYMBOLS).sort((a, b) => uses(b) - uses(a));
    const rank = (position: number): number => this.#colors.indexOf(pegs[position]);
    this.#positions = [...pegs.keys()].sort((a, b) => rank(a) - rank(b));
  }

  toPlain(code: Code): Code {
    const pegs = colorsOf(code);
    return makeCode(this.#positions.map((position) => this.#colors.indexOf(pegs[position])));
  }

  fromPlain(code: Code): Code {
    const plain = colorsOf(code);
    return makeCode(plain.map((_, position) => this.#colors[plain[this.#positions.indexOf(position)]]));
  }
}

export function plainOpening(opening: Code): Code {
  return new Renaming(opening).toPlain(opening);
}

/** Every plain opening of a board, lowest first. */
export function plainOpenings({ pegs, colors, repeats }: Board): Code[] {
  const finish = (start: Code, color: number, most: number): Code[] => {
    if (start.length === pegs) return [start];
    const longest = color < colors ? Math.min(most, pegs - start.length) : 0;
    return Array.from({ length: longest }, (_, index) => longest - index).flatMap((run) =>
      finish(start + SYMBOLS[color].repeat(run), color + 1, run),
    );
  };
  return finish('', 0, repeats ? pegs : 1);
}
