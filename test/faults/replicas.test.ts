import { afterAll, beforeAll, expect, test } from 'vitest';
import { type PostgresServer, startPostgres } from '../store/postgres-server.js';
import { serverOn } from './client.js';

let postgres: PostgresServer;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres.remove());

/** Starts two replicas together, and gives a way to send `count` requests at once, half to each. */
async function startReplicas() {
  const replicas = await Promise.all([serverOn(postgres.url), serverOn(postgres.url)]);
  const race = (count: number, path: string, bodyOf: (index: number) => object, token?: string) =>
    Promise.all(
      Array.from({ length: count }, (_, index) =>
        replicas[index % 2].call('POST', path, bodyOf(index), token),
      ),
    );
  return { call: replicas[0].call, race };
}

test('two replicas racing on the same games give every turn once, with no gap', async () => {
  const { call, race } = await startReplicas();
  for (let round = 0; round < 10; round++) {
    const { id } = (await call('POST', '/games', { secret: '6666' })).body;
    const answers = await race(30, `/games/${id}/guesses`, (index) => ({
      guess: `11${(index % 6) + 1}${Math.floor(index / 6) + 1}`,
    }));
    const taken = answers.filter(({ status }) => status === 201).map(({ body }) => body);
    expect(answers.filter(({ body }) => body.type === '/problems/game-over')).toHaveLength(20);
    taken.sort((a, b) => a.turn - b.turn);
    expect(taken.map(({ turn }) => turn)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
    expect(taken).toMatchObject((await call('GET', `/games/${id}`)).body.guesses);
  }
});

test("two replicas racing for the day's first daily game agree on one secret", async () => {
  const { call, race } = await startReplicas();
  for (let pegs = 4; pegs <= 10; pegs++) {
    const games = await race(12, '/games', () => ({ mode: 'daily', pegs }));
    const ended = await Promise.all(games.map(({ body }) => call('POST', `/games/${body.id}/resign`)));
    // Counting by date keeps this true if midnight falls in the middle.
    const distinct = (field: string) => new Set(ended.map(({ body }) => body[field])).size;
    expect(ended[0].body.secret).toHaveLength(pegs);
    expect(distinct('secret')).toBe(distinct('date'));
  }

  const { token } = (await call('POST', '/players')).body;
  const games = await race(12, '/games', () => ({ mode: 'daily', colors: 7 }), token);
  const dates = new Set(games.map(({ body }) => body.date));
  expect(new Set(games.map(({ body }) => body.id)).size).toBe(dates.size);
  expect(games.filter(({ status }) => status === 201)).toHaveLength(dates.size);
});
