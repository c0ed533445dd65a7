import { randomUUID } from 'node:crypto';
import { statSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { callerOf } from '../test/server/call.js';
import { temporaryFile } from '../test/store/databases.js';
import { benchmark, median, report, timed } from './benchmark.js';
import { compare, LOAD_FLAGS, sendGuesses, startGames } from './guess-load.js';
import { post, type ServerProcess, withServer } from './server.js';

/** The player whose list is read owns one game in this many, spread through the whole store. */
const OWNED_EVERY = 100;
const PAGES = 2000;

interface Stocked {
  server: ServerProcess;
  url: string;
  token: string;
  bytes: number;
}

export default benchmark({
  summary: 'guesses, and pages of a list, with a million games stored against a tenth of that',
  flags: { ...LOAD_FLAGS, games: { help: 'games in the larger store', default: '1000000' } },
  async run({ guesses, rounds, games }) {
    const sizes = [Number(games) / 10, Number(games)];
    const [few, many] = sizes.map((size) => `with ${size.toLocaleString('en')} games`);
    await withGames(sizes[0], (small) =>
      withGames(sizes[1], async (large) => {
        report('disk space for a game of five guesses', large.bytes / sizes[1], 'B');
        for (const query of ['limit=20', 'limit=20&status=resigned']) {
          const [inSmall, inLarge] = await timePages([small, large], query);
          report(`a page of ${query} ${few}`, inSmall, 'ms');
          report(`a page of ${query} ${many}`, inLarge, 'ms');
          report('the second over the first', inLarge / inSmall, '', { atMost: 1.5 });
        }
        const guessing =
          ({ server }: Stocked) =>
          async () =>
            sendGuesses(server, await startGames(server, Number(guesses)));
        const { first, second, ratio } = await compare(Number(rounds), guessing(small), guessing(large));
        report(`guesses ${few}`, first.perSecond, '/s');
        report(`guesses ${many}`, second.perSecond, '/s');
        report('the second over the first', ratio, '', { atLeast: 0.8 });
        await eraseAndStopBeside(large);
      }),
    );
  },
});

async function withGames(games: number, work: (stocked: Stocked) => Promise<void>): Promise<void> {
  const { url, remove } = await temporaryFile();
  await withServer({ DATABASE_URL: url }, async (server) => {
    const { id, token } = await post<{ id: string; token: string }>(`${server.url}/players`);
    await work({ server, url, token, bytes: stock(url, games, id) });
  }).finally(remove);
}

/** Writes finished games straight into the file, since playing them would take half an hour. Returns its size. */
function stock(path: string, games: number, playerId: string): number {
  const database = new Sqlite(path).function('new_id', () => randomUUID().replaceAll('-', ''));
  database.pragma('cache_size = -500000');
  database
    .prepare(`
      with recursive counter (n) as (select 1 union all select n + 1 from counter where n < @games)
      insert into games (id, player_id, mode, pegs, colors, repeats, max_guesses, secret, status,
        guesses_used, hints_used, created_at, touched_at, finished_at)
      select new_id(), iif(n % ${OWNED_EVERY} = 0, @playerId, null), 'random', 4, 6, 1, 10, '1234',
        iif(n % ${10 * OWNED_EVERY} = 0, 'resigned', 'lost'), 5, 0, @now, @now, @now
      from counter`)
    .run({ games, playerId, now: Date.now() });
  database.exec(`
    insert into guesses (game_serial, turn, guess, black, white)
    select serial, value, '1122', 1, 1 from games cross join json_each('[1, 2, 3, 4, 5]') order by serial`);
  database.pragma('wal_checkpoint(truncate)');
  database.close();
  return statSync(path).size;
}

/** A second process on the same file erases the player and stops, while the first goes on starting games. */
async function eraseAndStopBeside({ server, url, token }: Stocked): Promise<void> {
  let isOver = false;
  const erasing = withServer({ DATABASE_URL: url }, async (second) => {
    const headers = { Authorization: `Bearer ${token}` };
    const { status } = await fetch(`${second.url}/players/me`, { method: 'DELETE', headers });
    if (status !== 204) throw new Error(`The erasure was answered ${status}.`);
  }).finally(() => {
    isOver = true;
  });
  const call = callerOf(server);
  let refused = 0;
  let slowest = 0;
  while (!isOver) {
    const time = await timed(async () => {
      if ((await call('POST', '/games')).status !== 201) refused++;
    });
    slowest = Math.max(slowest, time);
  }
  await erasing;
  report('writes refused beside an erasure and a stop', refused, '', { atMost: 0 });
  report('the slowest of those writes', slowest, 'ms');
}

/** The median time of a page in each store. Each list is read to its end, again and again. */
async function timePages(stores: Stocked[], query: string): Promise<number[]> {
  const readers = stores.map((store) => ({ ...store, cursor: '', times: [] as number[] }));
  for (let page = 0; page < PAGES; page++) {
    for (const reader of readers) {
      const time = await timed(async () => {
        const headers = { Authorization: `Bearer ${reader.token}` };
        const response = await fetch(`${reader.server.url}/games?${query}${reader.cursor}`, { headers });
        const { items, nextCursor } = await response.json();
        if (!items?.length) throw new Error(`A page came back empty, with status ${response.status}.`);
        reader.cursor = nextCursor ? `&cursor=${nextCursor}` : '';
      });
      reader.times.push(time);
    }
  }
  return readers.map(({ times }) => median(times));
}
