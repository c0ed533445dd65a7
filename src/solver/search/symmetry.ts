import type { CodeSet, CodeTable } from '../kernel/code-table.js';

/** Moves the peg at `from[position]` to `position`, and renames each played colour. */
interface Mirror {
  readonly from: readonly number[];
  readonly rename: readonly (number | undefined)[];
}

/** Beyond this the orders of the positions are too many to try; swaps of two still find most twins. */
const MOST_PEGS_FOR_ALL_ORDERS = 6;

/**
 * The ways to reorder positions and rename colours that leave every guess so far as it is. They leave the
 * candidates as they are too, so guesses that they turn into each other are twins, and only the lowest is searched.
 */
export class Symmetry {
  /** The colours that no guess has used, a bit each. The kernel skips the twins that these alone make. */
  readonly unplayed: number;
  readonly #table: CodeTable;
  readonly #mirrors: readonly Mirror[];

  private constructor(table: CodeTable, unplayed: number, mirrors: readonly Mirror[]) {
    this.#table = table;
    this.unplayed = unplayed;
    this.#mirrors = mirrors;
  }

  /** Before any guess. Only a whole table is sure to hold a guess's twins. */
  static of(table: CodeTable): Symmetry {
    if (!table.isWhole) return new Symmetry(table, 0, []);
    const mirrors = reorderings(table.board.pegs).map((from) => ({ from, rename: [] }));
    return new Symmetry(table, 2 ** table.board.colors - 1, mirrors);
  }

  /** Whether there are twins that the kernel does not skip. */
  get hasMirrors(): boolean {
    return this.#mirrors.length > 0;
  }

  after(guess: number): Symmetry {
    const unplayed = this.unplayed & ~this.#colorsIn(guess);
    if (!this.hasMirrors && unplayed === this.unplayed) return this;
    const mirrors = this.#mirrors.flatMap((mirror) => this.#extend(mirror, guess) ?? []);
    return new Symmetry(this.#table, unplayed, mirrors);
  }

  /** The guesses that have no lower twin. */
  withoutTwins<T extends { guess: number }>(guesses: T[], set: CodeSet): T[] {
    if (!this.hasMirrors) return guesses;
    const used = set.reduce((colors, code) => colors | this.#colorsIn(code), 0);
    const absent = ~used & ((1 << this.#table.board.colors) - 1);
    return guesses.filter(
      ({ guess }) => !this.#mirrors.some((mirror) => this.#lowers(mirror, guess, absent)),
    );
  }

  /** The mirror, with names for the guess's new colours that leave the guess as it is; if there are any. */
  #extend({ from, rename: known }: Mirror, guess: number): Mirror | undefined {
    const rename = [...known];
    for (const [position, source] of from.entries()) {
      const color = this.#table.colorAt(guess, source);
      const name = this.#table.colorAt(guess, position);
      if (rename[color] === undefined && !rename.includes(name)) rename[color] = name;
      if (rename[color] !== name) return undefined;
    }
    return { from, rename };
  }

  /** Interchangeable colours take the lowest names that they can, in the order in which they appear. */
  #lowers({ from, rename }: Mirror, guess: number, absent: number): boolean {
    const named: number[] = [];
    let taken = 0;
    for (let position = 0; position < from.length; position++) {
      const color = this.#table.colorAt(guess, from[position]);
      const alike = absent & (1 << color) ? absent : this.unplayed & (1 << color) ? this.unplayed : 0;
      named[color] ??= alike === 0 ? (rename[color] as number) : lowestColor(alike & ~taken);
      taken |= 1 << named[color];
      const own = this.#table.colorAt(guess, position);
      if (named[color] !== own) return named[color] < own;
    }
    return false;
  }

  #colorsIn(code: number): number {
    let colors = 0;
    for (let position = 0; position < this.#table.board.pegs; position++) {
      colors |= 1 << this.#table.colorAt(code, position);
    }
    return colors;
  }
}

function lowestColor(colors: number): number {
  return 31 - Math.clz32(colors & -colors);
}

/** Orders of the positions, other than the plain one. */
function reorderings(pegs: number): number[][] {
  const plain = Array.from({ length: pegs }, (_, position) => position);
  if (pegs <= MOST_PEGS_FOR_ALL_ORDERS) return permutations(plain).slice(1);
  return plain.flatMap((a) => plain.slice(a + 1).map((b) => plain.with(a, b).with(b, a)));
}

function permutations(items: number[]): number[][] {
  if (items.length === 1) return [items];
  return items.flatMap((item, index) =>
    permutations(items.toSpliced(index, 1)).map((rest) => [item, ...rest]),
  );
}
