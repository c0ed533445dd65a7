import type { Board } from '../core/board.js';
import type { Database } from './database.js';
import { boardValues, SAME_BOARD } from './game-rows.js';
import type { PlayerStore, Results } from './store.js';

/** Each daily game is a group of its own; the random ones, which have no date, are only counted. */
const RESULTS = `
  select date, status, guesses_used, max(finished_at) as finished_at, count(*) as games from games
  where player_id = @id and status <> 'playing' and mode in ('random', 'daily') and ${SAME_BOARD}
  group by date, status, guesses_used order by date`;

/** A daily game counts for a streak if it is won on its day, or in the hour after: it may have begun at 23:59. */
const DAILY_DEADLINE_MS = 25 * 60 * 60 * 1000;

const GAMES_AT_ONCE = 200;

const DELETE_SOME_GAMES = `
  delete from games where serial in (select serial from games where player_id = @id limit ${GAMES_AT_ONCE})`;

interface ResultRow {
  date: string | null;
  status: string;
  guesses_used: number;
  finished_at: number;
  games: number;
}

export class SqlPlayers implements PlayerStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  async add({ id, tokenHash, createdAt }: { id: string; tokenHash: string; createdAt: Date }): Promise<void> {
    await this.#database.write(
      ['insert into players (id, token_hash, created_at, touched_at) values (@id, @tokenHash, @now, @now)'],
      { id, tokenHash, now: createdAt.getTime() },
    );
  }

  async findId(tokenHash: string): Promise<string | undefined> {
    const [row] = await this.#database.read<{ id: string }>(
      'select id from players where token_hash = @tokenHash',
      { tokenHash },
    );
    return row?.id;
  }

  async results(id: string, board: Board): Promise<Results> {
    const results: Results = { played: 0, solvedIn: [], dailies: [] };
    const rows = await this.#database.read<ResultRow>(RESULTS, { id, ...boardValues(board) });
    for (const { date, status, guesses_used: guesses, finished_at: finishedAt, games } of rows) {
      results.played += games;
      if (date !== null) {
        const isInTime = finishedAt < Date.parse(date) + DAILY_DEADLINE_MS;
        results.dailies.push({ date, won: status === 'won' && isInTime });
      }
      if (status !== 'won') continue;
      while (results.solvedIn.length < guesses) results.solvedIn.push(0);
      results.solvedIn[guesses - 1] += games;
    }
    return results;
  }

  async delete(id: string): Promise<void> {
    // In steps: all the games of a busy bot at once would outlast the time limit, at every try.
    while ((await this.#database.write([DELETE_SOME_GAMES], { id })) === GAMES_AT_ONCE);
    await this.#database.write(['delete from players where id = @id'], { id });
    this.#database.scrubOnClose();
  }
}
