import type { Game, NewGameRequest } from '../../client/types.js';
import { type Board, secretBoard } from '../../core/board.js';
import { DEFAULT_MAX_GUESSES } from '../../core/rules.js';

/** The games that can be started by choice. A friend's challenge needs its link. */
const MODES = ['random', 'daily', 'adversarial'] as const;
export type SoloMode = (typeof MODES)[number];

export interface SoloRules extends Board {
  readonly mode: SoloMode;
  readonly maxGuesses: number;
  /** Hard mode. */
  readonly consistentOnly?: boolean;
}

export function isSoloMode(name: string): name is SoloMode {
  return MODES.some((mode) => mode === name);
}

/** Longer codes get more guesses: twelve for five pegs, as on the Super board. */
export function rulesFor(board: Board, mode: SoloMode = 'random'): SoloRules {
  // The daily game has no house rules.
  const fields = mode === 'daily' ? secretBoard(board) : boardOf(board);
  return { ...fields, mode, maxGuesses: Math.max(DEFAULT_MAX_GUESSES, 2 * board.pegs + 2) };
}

/** The rules for another game like this one. A daily game or a challenge cannot be had twice. */
export function rulesAfter(game: Game | SoloRules): SoloRules {
  const mode = game.mode === 'adversarial' ? 'adversarial' : 'random';
  // The length of a daily game was not the player's choice.
  if (game.mode === 'daily') return rulesFor(game);
  return withHardMode({ ...boardOf(game), mode, maxGuesses: game.maxGuesses }, game.consistentOnly);
}

/** As in the API's answers, the field is there only where it is true. */
export function withHardMode(rules: SoloRules, consistentOnly = false): SoloRules {
  return consistentOnly ? { ...rules, consistentOnly } : rules;
}

/** The server sets the length of a daily game, so that it is the same for everyone. */
export function requestFor({ maxGuesses, ...rules }: SoloRules): NewGameRequest {
  return rules.mode === 'daily' ? rules : { ...rules, maxGuesses };
}

/** The board's own fields out of a game or the like, since the API refuses any others. */
export function boardOf({ pegs, colors, repeats, repeatsInGuesses }: Board): Board {
  return { pegs, colors, repeats, ...(repeatsInGuesses && !repeats && { repeatsInGuesses }) };
}
