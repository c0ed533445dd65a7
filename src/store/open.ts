import { connect, explaining } from './connect.js';
import { SqlGames } from './games.js';
import { migrate, takeOver } from './migrate.js';
import { SqlPlayers } from './players.js';
import { GAMELESS_PLAYERS, OWNERLESS_GAMES, sweep } from './retention.js';
import type { Store } from './store.js';

/**
 * Opens a SQLite path, `:memory:` or a `postgres://` URL, and brings its schema up to date.
 * If it cannot, the error's message is one line that says why.
 */
export async function openStore(url: string): Promise<Store> {
  const database = await connect(url, { create: true });
  try {
    await explaining(`Cannot open the database ${database.name}`, () =>
      takeOver(database, (transaction) => migrate(transaction, database.words)),
    );
  } catch (error) {
    await database.close();
    throw error;
  }
  return {
    games: new SqlGames(database),
    players: new SqlPlayers(database),
    removeUntouched: async (cutoff, signal) => ({
      games: await sweep(database, OWNERLESS_GAMES, cutoff, signal),
      players: await sweep(database, GAMELESS_PLAYERS, cutoff, signal),
    }),
    ping: async () => {
      await database.read('select 1 from games limit 1');
    },
    close: () => database.close(),
  };
}
