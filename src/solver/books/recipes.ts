import {
  type Board,
  BULLS_AND_COWS,
  CLASSIC,
  countCodes,
  isSameBoard,
  MAX_COLORS,
  MAX_PEGS,
  MIN_COLORS,
  MIN_PEGS,
  SUPER,
} from '../../core/board.js';
import { SECOND } from '../budget.js';
import { MAX_EVALUATED_CODES } from '../limits.js';

/** How far to look ahead: the guesses tried at this turn, and at each turn after it. */
export interface Effort {
  readonly tries: number;
  readonly width: number;
}

/** How a board's book is made. */
export interface Recipe {
  readonly board: Board;
  readonly strategy: 'best' | 'optimal';
  /** The work allowed for proving the whole board. */
  readonly proof: number;
  /** Failing a proof, the effort at each turn. The book ends where this list does. */
  readonly efforts: readonly Effort[];
}

/** Smaller boards are proven live in a few milliseconds. */
const FEWEST_CODES = 250;
/** No larger board than this has been proven in a few seconds. */
const MOST_CODES_WORTH_A_PROOF = 2500;

const OPENING: Effort[] = [{ tries: 4, width: 1 }];

/** The wide search goes where a guess costs little to play out. */
const WHOLE_GAME: Effort[] = [
  { tries: 3, width: 10 },
  { tries: 48, width: 40 },
  { tries: 160, width: 48 },
  ...Array<Effort>(4).fill({ tries: 256, width: 64 }),
];

const SPECIAL: Recipe[] = [
  { board: SUPER, strategy: 'best', proof: 0, efforts: WHOLE_GAME },
  { board: BULLS_AND_COWS, strategy: 'best', proof: Infinity, efforts: [] },
  { board: { pegs: 4, colors: 7, repeats: true }, strategy: 'best', proof: Infinity, efforts: [] },
];

/** Every review needs `optimal`, which on the classic board is not `best`. */
const CLASSIC_OPTIMAL: Recipe = { board: CLASSIC, strategy: 'optimal', proof: Infinity, efforts: [] };

/** The slowest first. */
export function allRecipes(): Recipe[] {
  const recipes = [...SPECIAL, CLASSIC_OPTIMAL];
  for (let pegs = MIN_PEGS; pegs <= MAX_PEGS; pegs++) {
    for (let colors = MIN_COLORS; colors <= MAX_COLORS; colors++) {
      for (const repeats of [true, false]) {
        const board = { pegs, colors, repeats };
        const codes = countCodes(board);
        if (codes < FEWEST_CODES || codes > MAX_EVALUATED_CODES) continue;
        if (SPECIAL.some((special) => isSameBoard(special.board, board))) continue;
        recipes.push({
          board,
          strategy: 'best',
          proof: codes <= MOST_CODES_WORTH_A_PROOF ? 20 * SECOND : 0,
          efforts: OPENING,
        });
      }
    }
  }
  return recipes;
}
