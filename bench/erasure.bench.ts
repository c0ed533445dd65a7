import { callerOf } from '../test/server/call.js';
import { benchmark, median, report, timed } from './benchmark.js';
import { post, type ServerProcess, withServer } from './server.js';

const PAGES = 500;
const AT_ONCE = 50;

export default benchmark({
  summary: 'erasing a player, and a page of their matches, with ten times the matches against a tenth',
  flags: { matches: { help: 'matches of the busier player', default: '10000' } },
  async run({ matches }) {
    const sizes = [Number(matches) / 10, Number(matches)];
    const [few, many] = sizes.map((size) => `with ${size.toLocaleString('en')} matches`);
    const compare = (what: string, [first, second]: number[], atMost: number): void => {
      report(`${what} ${few}`, first, 'ms');
      report(`${what} ${many}`, second, 'ms');
      report('the second over the first', second / first, '', { atMost });
    };
    await withServer({}, async (server) => {
      const send = (method: string, path: string, token: string) => () =>
        request(server, method, path, token);
      const [warmUp, ...tokens] = await Promise.all(
        [sizes[0], ...sizes].map((size) => playMatches(server, size)),
      );
      // No match is drawn, so that page would have to pass over them all if it had no index.
      for (const query of ['limit=20', 'limit=20&status=drawn']) {
        const times: number[][] = [[], []];
        for (let page = 0; page < PAGES; page++) {
          for (const [side, token] of tokens.entries())
            times[side].push(await timed(send('GET', `/matches?${query}`, token)));
        }
        compare(query, times.map(median), 1.5);
      }
      const times: number[] = [];
      for (const token of [warmUp, ...tokens]) times.push(await timed(send('DELETE', '/players/me', token)));
      compare('erasure', times.slice(1), 12);
    });
  },
});

async function request({ url }: ServerProcess, method: string, path: string, token: string): Promise<void> {
  const response = await fetch(url + path, { method, headers: { Authorization: `Bearer ${token}` } });
  const text = await response.text();
  if (!response.ok) throw new Error(`${path} answered ${response.status}: ${text}`);
}

/** Gives the token of a new player who is in that many matches, each with its games begun, half of them as the maker. */
async function playMatches(server: ServerProcess, count: number): Promise<string> {
  const call = callerOf(server);
  const newToken = async (): Promise<string> =>
    (await post<{ token: string }>(`${server.url}/players`)).token;
  const pair = [await newToken(), await newToken()];
  const play = async (index: number): Promise<void> => {
    const [maker, friend] = index % 2 ? pair : pair.toReversed();
    const { id, invite } = (await call('POST', '/matches', {}, maker)).body;
    await call('POST', '/matches', { invite }, friend);
    for (const token of pair) {
      const { status } = await call('POST', `/matches/${id}/secrets`, { secret: '3632' }, token);
      if (status !== 201) throw new Error(`A secret was answered ${status}.`);
    }
  };
  for (let made = 0; made < count; made += AT_ONCE) {
    await Promise.all(Array.from({ length: Math.min(AT_ONCE, count - made) }, (_, index) => play(index)));
  }
  return pair[0];
}
