import { type Board, secretBoard } from '../../core/board.js';
import { DEFAULT_MAX_GUESSES } from '../../core/game.js';
import type { Game, NewGameRequest } from '../api/types.js';
import { boardOf } from '../board/boards.js';

/** The games that can be started by choice. A friend's challenge needs its link. */
const MODES = ['random', 'daily', 'adversarial'] as const;
export type Mode = (typeof MODES)[number];

export interface Rules extends Board {
  readonly mode: Mode;
  readonly maxGuesses: number;
  /** Hard mode. */
  readonly consistentOnly?: boolean;
}

export function isMode(name: string): name is Mode {
  return MODES.some((mode) => mode === name);
}

/** Longer codes get more guesses: twelve for five pegs, as on the Super board. */
export function rulesFor(board: Board, mode: Mode = 'random'): Rules {
  // The daily game has no house rules.
  const fields = mode === 'daily' ? secretBoard(board) : boardOf(board);
  return { ...fields, mode, maxGuesses: Math.max(DEFAULT_MAX_GUESSES, 2 * board.pegs + 2) };
}

/** The rules for another game like this one. A daily game or a challenge cannot be had twice. */
export function rulesAfter(game: Game | Rules): Rules {
  const mode = game.mode === 'adversarial' ? 'adversarial' : 'random';
  // The length of a daily game was not the player's choice.
  if (game.mode === 'daily') return rulesFor(game);
  return withHardMode({ ...boardOf(game), mode, maxGuesses: game.maxGuesses }, game.consistentOnly);
}

/** As in the API's answers, the field is there only where it is true. */
export function withHardMode(rules: Rules, consistentOnly = false): Rules {
  return consistentOnly ? { ...rules, consistentOnly } : rules;
}

/** The server sets the length of a daily game, so that it is the same for everyone. */
export function requestFor({ maxGuesses, ...rules }: Rules): NewGameRequest {
  return rules.mode === 'daily' ? rules : { ...rules, maxGuesses };
}
