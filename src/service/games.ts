import { MastermindError } from '../core/error.js';
import type { Game, Status } from '../core/game.js';
import { type Caller, type Dependencies, requirePlayer } from './context.js';
import { makeCursor, parseCursor } from './cursor.js';
import { dayOf } from './days.js';
import { type Made, makeOnce } from './idempotency.js';
import { isKey } from './keys.js';
import { type NewGame, setUpGame } from './setup.js';

const DEFAULT_PAGE_SIZE = 20;

/** Starts, finds, lists and deletes games. */
export class Games {
  constructor(private readonly deps: Dependencies) {}

  /** The game is not new where the request is a retry, or a player asks again for today's daily game. */
  start({ playerId }: Caller, request: NewGame = {}, key?: string): Promise<Made<Game>> {
    const { store, clock } = this.deps;
    return makeOnce(store.games, { kind: 'game', playerId, key, request }, async (id, requestHash) => {
      const createdAt = clock();
      const game: Game = {
        ...(await setUpGame(store.games, request, dayOf(createdAt))),
        id,
        playerId,
        status: 'playing',
        hintsUsed: 0,
        turns: [],
        createdAt,
        finishedAt: null,
      };
      const stored = await store.games.add(game, requestHash);
      return { value: stored, isNew: stored === game };
    });
  }

  /** The one way to a game: another player's looks exactly like one that does not exist. */
  async find(caller: Caller, id: string): Promise<Game> {
    const game = isKey(id) ? await this.deps.store.games.find(id) : undefined;
    if (game !== undefined && (game.playerId === null || game.playerId === caller.playerId)) return game;
    throw noSuchGame();
  }

  async list(
    caller: Caller,
    { status, limit = DEFAULT_PAGE_SIZE, cursor }: { status?: Status; limit?: number; cursor?: string },
  ): Promise<{ games: Game[]; nextCursor: string | null }> {
    const playerId = requirePlayer(caller);
    const from = cursor === undefined ? undefined : parseCursor(playerId, cursor);
    const { games, next } = await this.deps.store.games.list(playerId, { status, limit, from });
    return { games, nextCursor: next === null ? null : makeCursor(playerId, next) };
  }

  async delete(caller: Caller, id: string): Promise<void> {
    const { store, clock } = this.deps;
    const game = await this.find(caller, id);
    if (game.mode === 'daily' && game.playerId !== null) {
      throw new MastermindError(
        'A daily game cannot be deleted, since that would give a second try. Resign it to end it.',
        { kind: 'not-deletable' },
      );
    }
    if (!(await store.games.delete(id, clock()))) throw noSuchGame();
  }
}

export function requirePlaying({ status }: Game): void {
  if (status === 'playing') return;
  throw new MastermindError(`This game is over: it was ${status}. Start another with POST /games.`, {
    kind: 'game-over',
  });
}

function noSuchGame(): MastermindError {
  return new MastermindError(
    'There is no such game. Check the id; a game that was started with a token needs that token.',
    { kind: 'not-found' },
  );
}
