import type { Board } from './board.js';
import type { Code } from './code.js';
import { type History, isSolved } from './history.js';

/** The kinds of game that can be asked for. */
export const MODES = ['random', 'custom', 'daily', 'adversarial'] as const;
export type Mode = (typeof MODES)[number];

export const STATUSES = ['playing', 'won', 'lost', 'resigned'] as const;
export type Status = (typeof STATUSES)[number];

export const DEFAULT_MAX_GUESSES = 10;

/** A game as its codemaker knows it, secret included. */
export interface Game {
  readonly id: string;
  /** The owner, or null where whoever holds the id may play. */
  readonly playerId: string | null;
  readonly mode: Mode | 'match';
  readonly board: Board;
  readonly maxGuesses: number;
  /** Hard mode: every guess must fit the turns before it. */
  readonly consistentOnly?: boolean;
  /** Null while an adversarial game is in play: it settles on a secret only at the end. */
  readonly secret: Code | null;
  /** The key that gives a friend a game with the same secret and rules; `custom` games only. */
  readonly challenge: string | null;
  /** The UTC day, as YYYY-MM-DD; `daily` games only. */
  readonly date: string | null;
  /** The id of the match that it is part of; `match` games only. */
  readonly match?: string;
  readonly status: Status;
  readonly hintsUsed: number;
  readonly turns: History;
  readonly createdAt: Date;
  readonly finishedAt: Date | null;
}

/** The win is looked for first: a right guess on the last turn is not a loss. */
export function statusAfter(game: Pick<Game, 'board' | 'maxGuesses'>, turns: History): Status {
  if (isSolved(game.board, turns)) return 'won';
  return turns.length < game.maxGuesses ? 'playing' : 'lost';
}
