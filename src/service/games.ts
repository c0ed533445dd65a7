import { dayOf } from '../core/daily.js';
import { MastermindError } from '../core/error.js';
import { type Game, NO_PROGRESS, type Status } from '../core/game.js';
import { MODE_TRAITS } from '../core/modes.js';
import { type Caller, type Dependencies, requirePlayer } from './context.js';
import { type Listing, listPage, type PageQuery } from './cursor.js';
import { type Made, makeOnce } from './idempotency.js';
import { isKey } from './keys.js';
import { type NewGame, setUpGame } from './setup.js';

/** Starts, finds, lists and deletes games. */
export class Games {
  constructor(private readonly deps: Dependencies) {}

  /** The game is not new where the request is a retry, or a player asks again for today's daily game. */
  start({ playerId }: Caller, request: NewGame = {}, key?: string): Promise<Made<Game>> {
    const { store, clock } = this.deps;
    return makeOnce(store.games, { kind: 'game', playerId, key, request }, async (id, requestHash) => {
      const createdAt = clock();
      const { ownedChallenge, ...setup } = await setUpGame(store, request, dayOf(createdAt));
      const game: Game = { ...setup, ...NO_PROGRESS, id, playerId, createdAt };
      const stored = await store.games.add(game, { requestHash, ownedChallenge });
      return { value: stored, isNew: stored === game };
    });
  }

  /** The one way to a game: another player's looks exactly like one that does not exist. */
  async find(caller: Caller, id: string): Promise<Game> {
    const game = isKey(id) ? await this.deps.store.games.find(id) : undefined;
    if (game !== undefined && (game.playerId === null || game.playerId === caller.playerId)) return game;
    throw noSuchGame();
  }

  list(caller: Caller, query: PageQuery<Status>): Promise<Listing<Game>> {
    const playerId = requirePlayer(caller);
    return listPage(playerId, query, (page) => this.deps.store.games.list(playerId, page));
  }

  async delete(caller: Caller, id: string): Promise<void> {
    const { store, clock } = this.deps;
    const { mode, playerId } = await this.find(caller, id);
    const { notDeletable } = MODE_TRAITS[mode];
    if (notDeletable && playerId !== null) {
      throw new MastermindError(`${notDeletable} Resign it to end it.`, { kind: 'not-deletable' });
    }
    if (!(await store.games.delete(id, clock()))) throw noSuchGame();
  }
}

function noSuchGame(): MastermindError {
  return new MastermindError(
    'There is no such game. Check the id; a game that was started with a token needs that token.',
    { kind: 'not-found' },
  );
}
