import {
  type Board,
  BULLS_AND_COWS,
  CLASSIC,
  describeBoard,
  isSameBoard,
  SUPER,
  secretBoard,
} from '../../core/board.js';
import type { Rules } from '../../core/rules.js';
import { boardOf } from '../data/rules.js';

export const PRESETS = [
  { name: 'Classic', board: CLASSIC },
  { name: 'Super', board: SUPER },
  { name: 'Bulls and Cows', board: BULLS_AND_COWS },
];

export function presetOf(board: Board, presets = PRESETS): string | undefined {
  return presets.find((preset) => isSameBoard(preset.board, secretBoard(board)))?.name;
}

/** "Classic", or "7×9". */
export function nameBoard(board: Board): string {
  return presetOf(board) ?? describeBoard(secretBoard(board));
}

export function spellOutBoard(rules: Board & Partial<Rules>): string {
  const { pegs, colors, repeats, repeatsInGuesses, consistentOnly, hints } = rules;
  const limit = repeatsInGuesses ? 'repeats in guesses only' : 'no repeats';
  const unusual = [!repeats && limit, consistentOnly && 'hard mode', hints === false && 'no hints'];
  return [`${pegs} pegs`, `${colors} colours`, ...unusual.filter(Boolean)].join(', ');
}

/** Without repeats there must be a colour for each peg: the number that was not just chosen gives way. */
export function changeBoard(board: Board, change: Partial<Board>): Board {
  const next = boardOf({ ...board, ...change });
  if (next.repeats || next.colors >= next.pegs) return next;
  return change.colors === undefined ? { ...next, colors: next.pegs } : { ...next, pegs: next.colors };
}
