import { MastermindError } from '../core/error.js';
import { SqlChallenges } from './challenges.js';
import { connect, explaining } from './connect.js';
import { type Database, unavailable } from './database.js';
import { SqlGames } from './games.js';
import { SqlMatches } from './matches.js';
import { migrate, takeOver } from './migrate.js';
import { SqlPlayers } from './players.js';
import { removeUntouched } from './retention.js';
import type { Store } from './store.js';

/**
 * Opens a SQLite path, `:memory:` or a `postgres://` URL, and brings its schema up to date.
 * If it cannot, the error's message is one line that says why.
 */
export async function openStore(url: string): Promise<Store> {
  const database = await connect(url, { create: true });
  try {
    await explaining(`Cannot open the database ${database.name}`, async () => {
      await takeOver(database, 'serve', (transaction) => migrate(transaction, database.words));
      // Requests take another way to the database than migrations do, and it must be open too.
      await ping(database);
    });
  } catch (error) {
    await database.close();
    throw error;
  }
  return {
    games: new SqlGames(database),
    matches: new SqlMatches(database),
    challenges: new SqlChallenges(database),
    players: new SqlPlayers(database),
    removeUntouched: (cutoff, signal) => removeUntouched(database, cutoff, signal),
    ping: () => ping(database),
    close: () => database.close(),
  };
}

/** Whatever keeps this from working is an outage, and no fault of a request. */
async function ping(database: Database): Promise<void> {
  try {
    database.checkFiles();
    await database.read('select 1 from games limit 1');
  } catch (error) {
    throw error instanceof MastermindError ? error : unavailable(error);
  }
}
