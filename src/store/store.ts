import type { Board } from '../core/board.js';
import type { Code } from '../core/code.js';
import type { Game, Status } from '../core/game.js';

/** What a challenge key stands for: a secret and the rules to break it under. */
export interface Challenge {
  board: Board;
  maxGuesses: number;
  secret: Code;
}

export interface PageRequest {
  status?: Status;
  limit: number;
  /** The `next` of the page before. */
  from?: number;
}

export interface Page {
  /** Newest first. */
  games: Game[];
  /** Where the following page starts, or null on the last. It stays valid whatever is added or deleted. */
  next: number | null;
}

/** A player's finished `random` and `daily` games on one board. */
export interface Results {
  played: number;
  /** `solvedIn[i]` games were won with i + 1 guesses. It ends at the slowest win. */
  solvedIn: number[];
  /** The daily games among them, oldest first: `won` only if won on its day, or within the hour after. */
  dailies: { date: string; won: boolean }[];
}

/** Things that a request with an `Idempotency-Key` can make. */
export interface Repeatable<T> {
  find(id: string): Promise<T | undefined>;
  /** Of the request that made it, if that had a key. */
  findRequestHash(id: string): Promise<string | undefined>;
}

export interface GameStore extends Repeatable<Game> {
  /**
   * Stores a game that has no turns yet, and returns it. If its id is taken, or its player has the daily game
   * of that day and board already, that game is returned. Refuses as `unauthorized` if the owner was just erased.
   */
  add(game: Game, requestHash?: string | null): Promise<Game>;
  /**
   * Saves the game's last turn, with the `status`, `secret` and `finishedAt` that it led to.
   * False, with nothing saved, if another turn, a resignation or a deletion came first: read the game again.
   */
  saveTurn(game: Game, now: Date): Promise<boolean>;
  /** Saves the `status`, `secret` and `finishedAt` of a game that ends without a turn. False as above. */
  saveEnding(game: Game, now: Date): Promise<boolean>;
  /** Adds one to `hintsUsed`. False if the game is over or gone. */
  countHint(id: string, now: Date): Promise<boolean>;
  /** False if there was no such game. */
  delete(id: string, now: Date): Promise<boolean>;
  list(playerId: string, request: PageRequest): Promise<Page>;
  /** A challenge lasts as long as any game that carries its key. */
  findChallenge(key: string): Promise<Challenge | undefined>;
  /** The secret of a UTC day (YYYY-MM-DD) and board. `drawn` becomes it if there is none yet. */
  dailySecret(date: string, board: Board, drawn: Code): Promise<Code>;
}

export interface PlayerStore {
  add(player: { id: string; tokenHash: string; createdAt: Date }): Promise<void>;
  /** The id of the player whose token has this hash. */
  findId(tokenHash: string): Promise<string | undefined>;
  results(id: string, board: Board): Promise<Results>;
  /** Erases the player with all their games. */
  delete(id: string): Promise<void>;
}

/**
 * Everything that outlives a request. A write resolves only once it is durable.
 * While the database is down, locked or full, a call that needs it is refused as `unavailable`.
 */
export interface Store {
  readonly games: GameStore;
  readonly players: PlayerStore;
  /** Removes the ownerless games, and the players with no games, that have not changed since `cutoff`. */
  removeUntouched(cutoff: Date, signal?: AbortSignal): Promise<{ games: number; players: number }>;
  /** Resolves if the database answers. */
  ping(): Promise<void>;
  /** Finishes the writes under way first. */
  close(): Promise<void>;
}
