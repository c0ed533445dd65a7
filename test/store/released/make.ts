// After adding a migration, build and run `npx tsx test/store/released/make.ts` to keep a sample of its schema.
import { existsSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { MIGRATIONS } from '../../../migrations/index.js';
import { spawnServer } from '../../server/process.js';

const base = fileURLToPath(new URL(`schema-${MIGRATIONS.length}`, import.meta.url));
if (existsSync(`${base}.db`))
  throw new Error(`${base}.db is there already, and a released sample never changes.`);

const server = await spawnServer({ DATABASE_URL: `${base}.db` });
let headers = {};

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
const { token } = await call('POST', '/players');
headers = { Authorization: `Bearer ${token}` };
const daily = await play({ mode: 'daily' }, 'resign');
const { secret, date } = await call('GET', daily);
paths.push(
  daily,
  await play({ secret: '6543' }, '1122', '6543'),
  await play({ mode: 'adversarial' }, '1234', 'resign'),
  await play({ pegs: 5, colors: 8 }, '11223'),
  await play({ maxGuesses: 1 }, '1111'),
);

const answers: Record<string, unknown> = {};
for (const path of [...paths, '/games?limit=2', '/players/me']) answers[path] = await call('GET', path);
await server.stop();
writeFileSync(`${base}.json`, JSON.stringify({ token, daily: { date, secret }, answers }, null, 2));
