import autocannon from 'autocannon';
import { median } from './benchmark.js';
import { cpuSecondsOf, post, type ServerProcess } from './server.js';

const CONNECTIONS = 32;

/** A game of the usual length: a longer one would have more turns to read, and fewer games to touch. */
const TURNS = 10;

export interface Load {
  perSecond: number;
  /** The server's CPU time for one request. */
  microseconds: number;
}

/** Sends one guess to each path, in order, each connection taking its own share of them. */
export async function sendGuesses(server: ServerProcess, paths: string[]): Promise<Load> {
  const share = paths.length / CONNECTIONS;
  let clients = 0;
  let start = 0;
  let end = 0;
  const cpuBefore = cpuSecondsOf(server.pid);
  const result = await autocannon({
    url: server.url,
    connections: CONNECTIONS,
    amount: paths.length,
    sampleInt: 50,
    setupClient(client) {
      const own = paths.slice(clients * share, ++clients * share);
      const headers = { 'content-type': 'application/json' };
      client.setRequests(own.map((path) => ({ method: 'POST', path, headers, body: '{"guess":"1122"}' })));
      client.on('response', () => {
        end = performance.now();
        start ||= end;
      });
    },
  });
  if (result['2xx'] !== paths.length) {
    throw new Error(`Only ${result['2xx']} of ${paths.length} guesses were taken.`);
  }
  return {
    perSecond: (1000 * paths.length) / (end - start),
    microseconds: (1e6 * (cpuSecondsOf(server.pid) - cpuBefore)) / paths.length,
  };
}

/** Starts games, and gives the paths for about `guesses` guesses that play them all to their end. */
export async function startGames({ url }: ServerProcess, guesses: number): Promise<string[]> {
  const gamesEach = Math.ceil(guesses / CONNECTIONS / TURNS);
  const shares = Array.from({ length: CONNECTIONS }, async () => {
    const paths: string[] = [];
    for (let game = 0; game < gamesEach; game++) {
      const { id } = await post<{ id: string }>(`${url}/games`, { secret: '1234', maxGuesses: TURNS });
      paths.push(...Array(TURNS).fill(`/games/${id}/guesses`));
    }
    return paths;
  });
  return (await Promise.all(shares)).flat();
}

export interface Comparison {
  first: Load;
  second: Load;
  /** The second's rate over the first's. */
  ratio: number;
}

/** Runs two loads in turn, so that a machine's changing speed falls on both. The first round only warms up. */
export async function compare(
  rounds: number,
  first: () => Promise<Load>,
  second: () => Promise<Load>,
): Promise<Comparison> {
  const pairs: Load[][] = [];
  for (let round = 0; round <= rounds; round++) pairs.push([await first(), await second()]);
  pairs.shift();
  const typical = (side: number): Load => ({
    perSecond: median(pairs.map((pair) => pair[side].perSecond)),
    microseconds: median(pairs.map((pair) => pair[side].microseconds)),
  });
  return {
    first: typical(0),
    second: typical(1),
    ratio: median(pairs.map(([a, b]) => b.perSecond / a.perSecond)),
  };
}

export const LOAD_FLAGS = {
  guesses: { help: 'guesses in a round', default: '20000' },
  rounds: { help: 'rounds, of which the median counts', default: '5' },
};
