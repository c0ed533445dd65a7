import { mkdtempSync, rmSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import type { components } from '../openapi/schema.js';
import { benchmark, percentile, report } from './benchmark.js';
import { compare, LOAD_FLAGS, sendGuesses, startGames } from './guess-load.js';
import { memoryOf, type ServerProcess, withServer } from './server.js';

type Match = components['schemas']['Match'];

/** A match in play: `mover` guesses in `game`, and `waiter` waits to hear of it. */
interface Pairing {
  id: string;
  version: number;
  game: string;
  mover: string;
  waiter: string;
  onChange?: () => void;
}

const MOVES = 300;
const MS_BETWEEN_MOVES = 20;

export default benchmark({
  summary: 'how soon a move reaches the other player while many wait, and what those who wait cost',
  flags: {
    ...LOAD_FLAGS,
    waiters: { help: 'clients that wait, each on a match of its own', default: '2000' },
    database: { help: 'the DATABASE_URL that two replicas share, if not a SQLite file' },
  },
  async run({ guesses, rounds, waiters, database }) {
    const folder = mkdtempSync(join(tmpdir(), 'mastermind-bench-'));
    const env = { DATABASE_URL: database || join(folder, 'matches.db') };
    await withServer(env, async (server) => {
      const pairings = await setUp(server, Number(waiters));
      const guess = async () => sendGuesses(server, await startGames(server, Number(guesses)));

      await withServer(env, async (replica) => {
        // The replica is fresh, so that what it gains is what the waiters hold, the heap's own growth included.
        await whileWaiting(replica, pairings.slice(0, 100), async () => {});
        const before = memoryOf(replica.pid).now;
        await whileWaiting(replica, pairings, async () => {
          const each = (1000 * (memoryOf(replica.pid).now - before)) / pairings.length;
          report('memory for a waiter', each, 'kB', { atMost: 50 });
          report('p99 of a move, on one node', await timeMoves(replica, pairings), 'ms', { atMost: 100 });
          report('p99 of a move, across replicas', await timeMoves(server, pairings), 'ms', { atMost: 1000 });
        });
      });
      const { first, second, ratio } = await compare(Number(rounds), guess, () =>
        whileWaiting(server, pairings, guess),
      );
      report('guesses, with none waiting', first.perSecond, '/s');
      report(`guesses, with ${waiters} waiting`, second.perSecond, '/s');
      report('the second over the first', ratio, '', { atLeast: 0.8 });
    }).finally(() => rmSync(folder, { recursive: true }));
  },
});

function call<Answer>(agent: Agent, url: string, token?: string, body?: object): Promise<Answer> {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  return new Promise((resolve, reject) => {
    request(url, { agent, headers, method: body ? 'POST' : 'GET' }, (response) => {
      if (Number(response.statusCode) >= 400) reject(new Error(`${url} answered ${response.statusCode}.`));
      else resolve(json(response) as Promise<Answer>);
    })
      .on('error', reject)
      .end(JSON.stringify(body));
  });
}

async function setUp({ url }: ServerProcess, count: number): Promise<Pairing[]> {
  const agent = new Agent({ keepAlive: true, maxSockets: 16 });
  const newToken = async () => (await call<{ token: string }>(agent, `${url}/players`, undefined, {})).token;
  const pairings = Array.from({ length: count }, async () => {
    const [waiter, mover] = [await newToken(), await newToken()];
    const { id, invite } = await call<Match>(agent, `${url}/matches`, waiter, { maxGuesses: 50 });
    await call(agent, `${url}/matches`, mover, { invite });
    await call(agent, `${url}/matches/${id}/secrets`, waiter, { secret: '3632' });
    const { version, boards } = await call<Match>(agent, `${url}/matches/${id}/secrets`, mover, {
      secret: '2516',
    });
    return { id, version, game: String(boards[0].yours?.id), mover, waiter };
  });
  return Promise.all(pairings).finally(() => agent.destroy());
}

/** Each client waits again as soon as it is answered, as a real one would. */
async function whileWaiting<T>(
  { url }: ServerProcess,
  pairings: Pairing[],
  work: () => Promise<T>,
): Promise<T> {
  const agent = new Agent({ keepAlive: true, maxFreeSockets: pairings.length });
  let isOver = false;
  const follow = async (pairing: Pairing): Promise<void> => {
    while (!isOver) {
      const { version } = await call<Match>(
        agent,
        `${url}/matches/${pairing.id}?after=${pairing.version}`,
        pairing.waiter,
      );
      if (version > pairing.version) pairing.onChange?.();
      pairing.version = version;
    }
  };
  for (const pairing of pairings) {
    follow(pairing).catch((error) => {
      if (!isOver) throw error;
    });
    await setTimeout(1);
  }
  await untilWaiting(url, pairings.length);
  const result = await work();
  isOver = true;
  agent.destroy();
  await untilWaiting(url, 0);
  return result;
}

async function untilWaiting(url: string, count: number): Promise<void> {
  const line = `\nmastermind_match_waiters ${count}\n`;
  for (let tries = 0; !(await (await fetch(`${url}/metrics`)).text()).includes(line); tries++) {
    if (tries === 600) throw new Error(`The server never had ${count} waiters.`);
    await setTimeout(50);
  }
}

/** From the sending of a guess to the other player's answer. */
async function timeMoves({ url }: ServerProcess, pairings: Pairing[]): Promise<number> {
  const agent = new Agent({ keepAlive: true });
  const moves = pairings.slice(0, MOVES).map(async (pairing, index) => {
    await setTimeout(index * MS_BETWEEN_MOVES);
    const start = performance.now();
    const heard = new Promise<number>((resolve) => {
      pairing.onChange = () => resolve(performance.now() - start);
    });
    await call(agent, `${url}/games/${pairing.game}/guesses`, pairing.mover, { guess: '1122' });
    return heard;
  });
  return percentile(await Promise.all(moves).finally(() => agent.destroy()), 99);
}
