import type { MODES, STATUSES } from '../../core/game.js';
import type { Code } from '../../core/written.js';
import type { BoardFields, CodeInput, Scored } from './notation.js';

/**
 * Where the secret comes from.
 *
 * - `random`: drawn for this game.
 * - `custom`: given as `secret`, or by a `challenge`.
 * - `daily`: the same for everyone on a UTC day and board.
 * - `adversarial`: none is fixed; each answer keeps the most codes alive. Boards up to 100,000 codes.
 */
export type GameMode = (typeof MODES)[number];

export type GameStatus = (typeof STATUSES)[number];

export interface NewGameRequest extends BoardFields {
  /**
   * 10 by default. A daily game always has `pegs + colors`.
   * @minimum 1
   * @maximum 50
   */
  maxGuesses?: number;
  /** `random` by default, or `custom` where a `secret` is given. */
  mode?: GameMode;
  /** The code to break. */
  secret?: CodeInput;
  /** The `challenge` of a custom game: starts a game of your own with its secret and rules. Send it alone. */
  challenge?: string;
}

export interface Game {
  /** Unguessable. Whoever holds the id of a game with no owner may play it. */
  id: string;
  mode: GameMode;
  pegs: number;
  colors: number;
  repeats: boolean;
  maxGuesses: number;
  status: GameStatus;
  /** `maxGuesses` minus the guesses made. */
  guessesLeft: number;
  hintsUsed: number;
  /** @format date-time */
  createdAt: string;
  /**
   * Only once the game is over.
   * @format date-time
   */
  finishedAt?: string;
  /** Only once the game is over. */
  secret?: Code;
  /** On `custom` games: the key that gives a friend a game with the same secret and rules. */
  challenge?: string;
  /**
   * On `daily` games: the UTC day.
   * @format date
   */
  date?: string;
  /** A valid `history` for the solver as it stands. */
  guesses: Turn[];
}

export interface Turn extends Scored {
  /** Counted from 1. */
  turn: number;
  guess: Code;
}

export interface GuessRequest {
  guess: CodeInput;
  /**
   * The turn that this guess is meant for, which makes it safe to send twice.
   * @minimum 1
   */
  turn?: number;
}

/** A turn, and how the game stood after it. */
export interface GuessResult extends Turn {
  status: GameStatus;
  guessesLeft: number;
  /** Only if this turn ended the game. */
  secret?: Code;
}

export interface TurnList {
  items: Turn[];
}

export interface GamePageQuery {
  /** Only the games with this status. */
  status?: GameStatus;
  /**
   * The most games on a page. 20 by default.
   * @minimum 1
   * @maximum 100
   */
  limit?: number;
  /** The `nextCursor` of the page before. */
  cursor?: string;
}

export interface GamePage {
  /** Newest first. */
  items: Game[];
  /** Null on the last page. */
  nextCursor: string | null;
}
