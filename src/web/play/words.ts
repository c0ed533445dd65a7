import type { Game } from '../api/types.js';
import { nameBoard } from '../board/boards.js';
import { countGuesses } from '../board/words.js';
import type { Rules } from './rules.js';

const MODE_NAMES = { daily: 'Daily code', adversarial: 'Adversary', custom: 'Challenge' };

export function nameGame(game: Game | Rules): string {
  return game.mode === 'random' ? nameBoard(game) : MODE_NAMES[game.mode];
}

export function describeOutcome({ status, guesses }: Game): string {
  if (status === 'won') return `Cracked in ${countGuesses(guesses.length)}`;
  return { playing: 'In play', lost: 'Out of guesses', resigned: 'Resigned' }[status];
}
