// After adding a migration, build and run `npx tsx test/store/released/make.ts` to keep a sample of its schema.
import { existsSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { MIGRATIONS } from '../../../migrations/index.js';
import { spawnServer } from '../../server/process.js';

const base = fileURLToPath(new URL(`schema-${MIGRATIONS.length}`, import.meta.url));
if (existsSync(`${base}.db`))
  throw new Error(`${base}.db is there already, and a released sample never changes.`);

const server = await spawnServer({ DATABASE_URL: `${base}.db` });
const headers = {};

async function call(method: string, path: string, body?: object) {
  const response = await fetch(server.url + path, { method, headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** A move is a guess, or the name of a route. Returns the game's path. */
async function play(rules: object, ...moves: string[]): Promise<string> {
  const path = `/games/${(await call('POST', '/games', rules)).id}`;
  for (const move of moves) {
    await (/^\d/.test(move)
      ? call('POST', `${path}/guesses`, { guess: move })
      : call('POST', `${path}/${move}`));
  }
  return path;
}

const paths = [
  await play({ pegs: 10, colors: 12, maxGuesses: 1 }, '1234567890'),
  await play({ secret: '0123', colors: 10, repeats: false }, '1234', 'hints'),
  await play({ mode: 'adversarial' }, '1122', '3344'),
];
const [{ token }, friend] = [
  await call('POST', '/players', { name: 'red-fox' }),
  await call('POST', '/players', { name: '青い鳥' }),
];
const become = (token: string) => Object.assign(headers, { Authorization: `Bearer ${token}` });
become(token);
const daily = await play({ mode: 'daily' }, 'resign');
const { secret, date } = await call('GET', daily);
paths.push(
  daily,
  await play({ secret: '6543' }, '1122', '6543'),
  await play({ mode: 'adversarial' }, '1234', 'resign'),
  await play({ pegs: 5, colors: 8 }, '11223'),
  await play({ maxGuesses: 1 }, '1111'),
);

// A match against a friend and one against the computer, each a guess in, and a challenge with a result.
const { key } = await call('POST', '/challenges', { secret: '1234', repeats: false, repeatsInGuesses: true });
const matches = [
  await call('POST', '/matches', { rounds: 2 }),
  await call('POST', '/matches', { opponent: 'computer', pegs: 5 }),
];
become(friend.token);
await play({ challenge: key }, '1122', '1234');
await call('POST', '/matches', { invite: matches[0].invite });
await call('POST', `/matches/${matches[0].id}/secrets`, { secret: '2516' });
become(token);
for (const { id, pegs } of matches) {
  const { boards } = await call('POST', `/matches/${id}/secrets`, { secret: '36325'.slice(0, pegs) });
  await call('POST', `/games/${boards[0].yours.id}/guesses`, { guess: '11223'.slice(0, pegs) });
}
paths.push(await play({ secret: '1234', consistentOnly: true }, '1122', 'resign'));

const answers: Record<string, unknown> = {};
for (const path of [...paths, '/games?limit=2', '/players/me', '/matches', '/challenges'])
  answers[path] = await call('GET', path);
await server.stop();
writeFileSync(`${base}.json`, JSON.stringify({ token, daily: { date, secret }, answers }, null, 2));
