import type { Board } from '../../core/board.js';
import { colorsOf } from '../../core/code.js';
import type { History, Turn } from '../../core/history.js';
import type { Budget } from '../budget.js';
import type { Random } from '../random.js';

/** Is shown a code's colours, which it must copy to keep, and says whether to go on. */
export type Visitor = (colors: readonly number[]) => boolean;

/** Places the pegs of a mix so that every turn of a history gets its blacks. */
export class Placer {
  readonly #board: Board;
  readonly #budget: Budget;
  readonly #blacks: readonly number[];
  /** By position, then colour: the turns whose guess has that colour there. */
  readonly #turnsAt: number[][][];
  readonly #isHopeless: boolean;

  constructor(board: Board, history: History, budget: Budget) {
    this.#board = board;
    this.#budget = budget;
    this.#blacks = history.map(({ black }) => black);
    this.#isHopeless = history.some((turn, index) =>
      history.slice(0, index).some((other) => clash(turn, other)),
    );
    this.#turnsAt = Array.from({ length: board.pegs }, () => Array.from({ length: board.colors }, () => []));
    for (const [turn, { guess }] of history.entries()) {
      for (const [position, color] of colorsOf(guess).entries()) this.#turnsAt[position][color].push(turn);
    }
  }

  /** Visits every fitting code of a mix, lowest first, that is not above `highest`. False if the visitor stopped. */
  placeAll(mix: readonly number[], visit: Visitor, highest?: readonly number[]): boolean {
    const { pegs, colors } = this.#board;
    const left = [...mix];
    const missing = [...this.#blacks];
    const code = new Array<number>(pegs).fill(0);

    const place = (position: number, bound: readonly number[] | undefined): boolean => {
      if (position === pegs) return visit(code);
      this.#budget.spend(60 + 8 * missing.length);
      const last = bound ? bound[position] : colors - 1;
      for (let color = 0; color <= last; color++) {
        if (left[color] === 0) continue;
        const turns = this.#turnsAt[position][color];
        code[position] = color;
        left[color]--;
        for (const turn of turns) missing[turn]--;
        const goOn =
          !isWithin(missing, pegs - position - 1) || place(position + 1, color === last ? bound : undefined);
        for (const turn of turns) missing[turn]++;
        left[color]++;
        if (!goOn) return false;
      }
      return true;
    };
    return this.#isHopeless || place(0, highest);
  }

  /** The lowest fitting code of a mix that is not above `highest`. */
  placeLowest(mix: readonly number[], highest?: readonly number[]): number[] | undefined {
    let lowest: number[] | undefined;
    const keep: Visitor = (colors) => {
      lowest = [...colors];
      return false;
    };
    this.placeAll(mix, keep, highest);
    return lowest;
  }

  /** Shuffles the pegs in place, and says whether they then fit. It gives up at the first black too many. */
  placeAtRandom(pegs: number[], random: Random): boolean {
    this.#budget.spend(200 + 5 * this.#blacks.length);
    const missing = [...this.#blacks];
    for (let position = 0; position < pegs.length; position++) {
      const drawn = position + random(pegs.length - position);
      const color = pegs[drawn];
      pegs[drawn] = pegs[position];
      pegs[position] = color;
      for (const turn of this.#turnsAt[position][color]) if (--missing[turn] < 0) return false;
    }
    return isWithin(missing, 0);
  }
}

/** Two guesses' blacks differ by at most the pegs in which they differ. A search would take long to see that. */
function clash(a: Turn, b: Turn): boolean {
  const different = [...a.guess].filter((symbol, position) => symbol !== b.guess[position]).length;
  return Math.abs(a.black - b.black) > different;
}

function isWithin(missing: readonly number[], pegsLeft: number): boolean {
  for (let turn = 0; turn < missing.length; turn++)
    if (missing[turn] < 0 || missing[turn] > pegsLeft) return false;
  return true;
}
