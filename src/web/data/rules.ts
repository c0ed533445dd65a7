import type { Game, NewGameRequest } from '../../client/types.js';
import type { Board } from '../../core/board.js';
import { dailyRules } from '../../core/daily.js';
import { DEFAULT_MAX_GUESSES, parseRules, type Rules } from '../../core/rules.js';

/** The games that can be started by choice. A friend's challenge needs its link. */
const SOLO_MODES = ['random', 'daily', 'adversarial'] as const;
export type SoloMode = (typeof SOLO_MODES)[number];

/** All that it takes to start a game of one's own. */
export interface SoloRules extends Rules {
  readonly mode: SoloMode;
}

export function isSoloMode(name: string): name is SoloMode {
  return SOLO_MODES.some((mode) => mode === name);
}

/** Longer codes get more guesses: twelve for five pegs, as on the Super board. */
export function usualRules(board: Board): Rules {
  return { ...boardOf(board), maxGuesses: Math.max(DEFAULT_MAX_GUESSES, 2 * board.pegs + 2) };
}

export function rulesFor(board: Board, mode: SoloMode = 'random'): SoloRules {
  return { ...(mode === 'daily' ? dailyRules(board) : usualRules(board)), mode };
}

/** The rules for another game like this one. A daily game or a challenge cannot be had twice. */
export function rulesAfter(game: Game | SoloRules): SoloRules {
  // The length of a daily game was not the player's choice.
  if (game.mode === 'daily') return rulesFor(game);
  return { ...parseRules(game), mode: game.mode === 'adversarial' ? 'adversarial' : 'random' };
}

export function isSameRules(a: Rules, b: Rules): boolean {
  return JSON.stringify(parseRules(a)) === JSON.stringify(parseRules(b));
}

/** The server sets the length of a daily game, so that it is the same for everyone. */
export function requestFor({ maxGuesses, ...rules }: SoloRules): NewGameRequest {
  return rules.mode === 'daily' ? rules : { ...rules, maxGuesses };
}

/** The board's own fields out of a game or the like, since the API refuses any others. */
export function boardOf({ pegs, colors, repeats, repeatsInGuesses }: Board): Board {
  return { pegs, colors, repeats, ...(repeatsInGuesses && !repeats && { repeatsInGuesses }) };
}
