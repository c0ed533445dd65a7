import type { Game } from '../api/types.js';
import { nameBoard } from '../board/boards.js';
import { countGuesses } from '../board/words.js';
import type { Rules } from './rules.js';

const MODE_NAMES = { daily: 'Daily code', adversarial: 'Adversary', custom: 'Challenge', match: 'Match' };

export function nameGame(game: Game | Rules): string {
  return game.mode === 'random' ? nameBoard(game) : MODE_NAMES[game.mode];
}

export function describeOutcome({ status, guesses }: Pick<Game, 'status' | 'guesses'>): string {
  if (status === 'won') return `Cracked in ${countGuesses(guesses.length)}`;
  return { playing: 'In play', lost: 'Out of guesses', resigned: 'Resigned' }[status];
}

const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });

/** A daily game's date: "5 Jan 2027". */
export function describeDay(date: string): string {
  return DAY.format(new Date(date));
}

/** The server answers alike for another player's game and for one that does not exist. */
export const NOT_YOURS =
  'The server has no such game for this browser. A game opens only for the player who began it, and only until it is erased.';
