import type { Board } from '../core/board.js';
import type { Code } from '../core/code.js';
import type { Game, Status } from '../core/game.js';
import type { Match, MatchStatus } from '../core/match.js';

/** A secret that belongs to its maker, and the rules to break it under. */
export interface Challenge {
  key: string;
  makerId: string;
  makerName: string | null;
  board: Board;
  maxGuesses: number;
  secret: Code;
  createdAt: Date;
}

export interface ChallengeResults {
  /** How many players have tried it. */
  attempts: number;
  /** Their first attempts, wins in the fewest guesses first. */
  results: { name: string | null; status: Status; guessesUsed: number; hintsUsed: number }[];
}

/** Where a game came from. */
export interface Origin {
  requestHash?: string | null;
  /** Its `challenge` is a `Challenge`, and not a key that lasts as long as the games that carry it. */
  ownedChallenge?: boolean;
}

export interface PageRequest<Filter = unknown> {
  status?: Filter;
  limit: number;
  /** The `next` of the page before. */
  from?: number;
}

export interface Page<T> {
  /** Newest first. */
  items: T[];
  /** Where the following page starts, or null on the last. It stays valid whatever is added or deleted. */
  next: number | null;
}

/** A player's finished `random` and `daily` games on one board, without house rules. */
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
  add(game: Game, origin?: Origin): Promise<Game>;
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
  list(playerId: string, request: PageRequest<Status>): Promise<Page<Game>>;
  /** Any game that carries a challenge key which nobody owns. */
  findByChallenge(key: string): Promise<Game | undefined>;
  /** The secret of a UTC day (YYYY-MM-DD) and board. `drawn` becomes it if there is none yet. */
  dailySecret(date: string, board: Board, drawn: Code): Promise<Code>;
}

/** The games of a match are changed only through it. */
export interface MatchStore extends Repeatable<Match> {
  /** As for a game. */
  add(match: Match, requestHash: string | null): Promise<Match>;
  findByInvite(invite: string): Promise<Match | undefined>;
  /**
   * Saves one change to a match, with its games, or deletes a match that has no player left.
   * False, with nothing saved, if it is no longer at the version of `before`.
   */
  save(before: Match, after: Match, now: Date): Promise<boolean>;
  list(playerId: string, request: PageRequest<MatchStatus>): Promise<Page<Match>>;
  /** The version of each of these matches that exists. */
  versions(ids: readonly string[]): Promise<Map<string, number>>;
}

export interface ChallengeStore extends Repeatable<Challenge> {
  /** As for a game. */
  add(challenge: Challenge, requestHash: string | null): Promise<Challenge>;
  list(playerId: string, request: PageRequest): Promise<Page<Challenge>>;
  results(key: string, limit: number): Promise<ChallengeResults>;
  /** False unless that player had such a challenge. */
  delete(key: string, playerId: string, now: Date): Promise<boolean>;
}

export interface PlayerStore {
  add(player: { id: string; tokenHash: string; name?: string | null; createdAt: Date }): Promise<void>;
  /** The id of the player whose token has this hash. */
  findId(tokenHash: string): Promise<string | undefined>;
  /** Refuses as `unauthorized` if the player was just erased. */
  nameOf(id: string): Promise<string | null>;
  rename(id: string, name: string | null, now: Date): Promise<void>;
  results(id: string, board: Board): Promise<Results>;
  /** Erases the player with their games, challenges and results. False if they are still in a match. */
  delete(id: string): Promise<boolean>;
}

export type Removed = Record<'games' | 'matches' | 'challenges' | 'players', number>;

/**
 * Everything that outlives a request. A write resolves only once it is durable.
 * While the database is down, locked or full, a call that needs it is refused as `unavailable`.
 */
export interface Store {
  readonly games: GameStore;
  readonly matches: MatchStore;
  readonly challenges: ChallengeStore;
  readonly players: PlayerStore;
  /**
   * Removes what has not changed since `cutoff` and holds no player's game: ownerless games, matches and
   * challenges that were never played, and players who have nothing.
   */
  removeUntouched(cutoff: Date, signal?: AbortSignal): Promise<Removed>;
  /** Resolves if the database answers. */
  ping(): Promise<void>;
  /** Finishes the writes under way first. */
  close(): Promise<void>;
}
