import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { type PostgresServer, startPostgres } from '../store/postgres-server.js';
import { serverOn } from './client.js';

let postgres: PostgresServer;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres.remove());

test.each([
  ['/games', {}, false],
  ['/games', {}, true],
])('twelve racing POST %s %j with one key make one (with a token: %s)', async (path, request, hasToken) => {
  const replicas = await Promise.all([serverOn(postgres.url), serverOn(postgres.url)]);
  const { token } = (await replicas[0].call('POST', '/players')).body;
  for (let round = 0; round < 10; round++) {
    const headers = {
      'Idempotency-Key': randomUUID(),
      ...(hasToken && { Authorization: `Bearer ${token}` }),
    };
    const answers = await Promise.all(
      Array.from({ length: 12 }, (_, index) =>
        fetch(replicas[index % 2].url + path, { method: 'POST', headers, body: JSON.stringify(request) }),
      ),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([...Array(11).fill(200), 201]);
    expect(new Set(await Promise.all(answers.map((answer) => answer.text()))).size).toBe(1);
  }
});
