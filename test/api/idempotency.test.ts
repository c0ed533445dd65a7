import { randomUUID } from 'node:crypto';
import { expect, it } from 'vitest';
import { expectProblem, useApp } from '../support/app.js';

const app = useApp();
const withKey = (key = randomUUID()) => ({ 'Idempotency-Key': key });

it('gives the game that the key made, as it now stands, after a restart too', async () => {
  const key = withKey();
  const first = await app.post('/games', { pegs: 4, secret: '3632' }, key);
  await app.post(`${first.headers.location}/guesses`, { guess: '1122' });
  await app.restart();
  const again = await app.post('/games', { secret: '3632', pegs: 4 }, key);
  expect([first.status, again.status]).toEqual([201, 200]);
  expect(again.headers.location).toBe(first.headers.location);
  expect(again.body).toMatchObject({ challenge: first.body.challenge, guesses: [{ guess: '1122' }] });
});

it('makes one game of twelve racing requests', async () => {
  const [player, key] = [await app.newPlayer(), withKey()];
  const answers = await Promise.all(Array.from({ length: 12 }, () => player.post('/games', {}, key)));
  expect(answers.map(({ status }) => status).sort()).toEqual([...Array(11).fill(200), 201]);
  const { items } = (await player.get('/games')).body;
  expect(answers.map(({ body }) => [body])).toEqual(Array(12).fill(items));
});

it('refuses another request under the same key, also in a race', async () => {
  const key = withKey();
  const race = await Promise.all([5, 6].map((pegs) => app.post('/games', { pegs }, key)));
  expect(race.map(({ status }) => status).sort()).toEqual([201, 422]);
  expectProblem(await app.post('/games', {}, key), 'invalid-request', 'another request', '/Idempotency-Key');
});

it("keeps each player's keys apart, and nobody's", async () => {
  const key = withKey();
  for (const client of [app, await app.newPlayer(), await app.newPlayer()]) {
    expect((await client.post('/games', {}, key)).status).toBe(201);
  }
});

it('lasts as long as the game', async () => {
  const key = withKey();
  await app.delete((await app.post('/games', {}, key)).headers.location);
  expect((await app.post('/games', { pegs: 5 }, key)).status).toBe(201);
});

it("gives a player's daily game again under a new key, and under the old one after midnight", async () => {
  const [player, key] = [await app.newPlayer(), withKey()];
  app.now = '2027-01-05T23:59:59Z';
  const { body } = await player.post('/games', { mode: 'daily' }, key);
  expect(await player.post('/games', { mode: 'daily' }, withKey())).toMatchObject({ status: 200, body });
  app.now = '2027-01-06T00:00:01Z';
  expect(await player.post('/games', { mode: 'daily' }, key)).toMatchObject({ status: 200, body });
});

it.each([15, 256])('refuses a key of %i characters', async (length) => {
  const response = await app.post('/games', {}, withKey('k'.repeat(length)));
  expectProblem(response, 'invalid-request', '16 to 255 characters', '/Idempotency-Key');
});
