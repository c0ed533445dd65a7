import { type Board, parseBoard } from '../core/board.js';
import { dayOf, streaks } from '../core/daily.js';
import { MastermindError } from '../core/error.js';
import { parseName } from '../core/name.js';
import { type Caller, type Dependencies, requirePlayer } from './context.js';
import { randomKey, randomToken, sha256 } from './keys.js';
import type { Matches } from './matches.js';

// These answers are also the API's: their names, comments and bounds go into the spec.

/**
 * @minimum 0
 * @maximum 2147483647
 */
export type Count = number;

export interface Player {
  id: string;
  name: string | null;
}

export interface NewPlayer {
  id: string;
  /** Send it as `Authorization: Bearer <token>`. It is shown this once, and cannot be recovered. */
  token: string;
  name: string | null;
}

/** A player's finished `random` and `daily` games on one board. */
export interface Statistics {
  /** The player's id. */
  id: string;
  name: string | null;
  played: Count;
  won: Count;
  /**
   * Over the games won; null if there are none.
   * @isDouble
   * @minimum 1
   * @maximum 50
   */
  averageGuesses: number | null;
  /** `solvedIn[i]` games were won with i + 1 guesses. */
  solvedIn: Count[];
  /** Dailies won on their day or in the hour after, in a row up to today, or to yesterday while today's is unfinished. */
  currentStreak: Count;
  longestStreak: Count;
  matches: MatchRecord;
}

/** A player's finished matches against people, on any board. */
export interface MatchRecord {
  won: Count;
  lost: Count;
  drawn: Count;
}

export class Players {
  constructor(
    private readonly deps: Dependencies,
    private readonly matches: Matches,
  ) {}

  /** A fast hash is enough: a token is 256 random bits, not a password that could be guessed. */
  async create(input: string | null = null): Promise<NewPlayer> {
    const { store, clock } = this.deps;
    const name = input === null ? null : parseName(input);
    const [id, token] = [randomKey(), randomToken()];
    await store.players.add(id, sha256(token), name, clock());
    return { id, token, name };
  }

  /** Null removes the name, and nothing leaves it. */
  async rename(caller: Caller, input: string | null | undefined): Promise<Player> {
    const { store, clock } = this.deps;
    const id = requirePlayer(caller);
    if (input !== undefined)
      await store.players.rename(id, input === null ? null : parseName(input), clock());
    return { id, name: await store.players.nameOf(id) };
  }

  /** The id of the player who holds this token. */
  async identify(token: string): Promise<string> {
    const id = await this.deps.store.players.findId(sha256(token));
    if (id !== undefined) return id;
    throw new MastermindError(
      'This token is unknown: it is mistyped, or its player was erased. Get a new one from POST /players, sent without it.',
      { kind: 'unauthorized' },
    );
  }

  async statistics(caller: Caller, board: Partial<Board>): Promise<Statistics> {
    const { store, clock } = this.deps;
    const id = requirePlayer(caller);
    const { played, solvedIn, dailies } = await store.players.results(id, parseBoard(board));
    const won = solvedIn.reduce((sum, games) => sum + games, 0);
    const guesses = solvedIn.reduce((sum, games, index) => sum + games * (index + 1), 0);
    const averageGuesses = won === 0 ? null : guesses / won;
    const name = await store.players.nameOf(id);
    const matches = await store.matches.record(id);
    return { id, name, played, won, averageGuesses, solvedIn, ...streaks(dailies, dayOf(clock())), matches };
  }

  /** It goes in small steps, each whole in itself, so it can be broken off and sent again. The token goes last. */
  async erase(caller: Caller): Promise<void> {
    const { store, stopping } = this.deps;
    const id = requirePlayer(caller);
    while ((await this.matches.leaveSome(id)) || !(await store.players.erase(id))) {
      if (stopping.aborted) {
        throw new MastermindError(
          'The server is stopping, and has erased only a part. Send this again to finish.',
          {
            kind: 'unavailable',
          },
        );
      }
    }
  }
}
