import { execFileSync } from 'node:child_process';
import Sqlite from 'better-sqlite3';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { runSql, temporaryFile } from '../store/databases.js';
import { type PostgresServer, startPostgres } from '../store/postgres-server.js';
import { emptyDatabase } from '../store/samples.js';
import { type Server, serverOn, until } from './client.js';

interface Outage {
  /** Whether games can still be read. */
  reads: boolean;
  /** Breaks the database, and returns the way to mend it. */
  begin(server: Server): Promise<() => unknown>;
}

/** What needs the database gets a 503 and changes nothing, the rest is answered, and afterwards all is well. */
async function expectToWeather(url: string, { reads, begin }: Outage) {
  const server = await serverOn(url);
  const { call } = server;
  const { token } = (await call('POST', '/players')).body;
  const game = `/games/${(await call('POST', '/games', { secret: '6666' }, token)).body.id}`;
  const guess = (code: string) => call('POST', `${game}/guesses`, { guess: code }, token);
  await guess('1111');

  const mend = await begin(server);
  try {
    const writes = [
      ...Array.from({ length: 30 }, () => guess('2222')),
      call('POST', '/games'),
      call('POST', '/players'),
    ];
    const lookups = Promise.all([call('GET', game, undefined, token), call('GET', '/ready')]);
    expect((await call('GET', '/health')).status).toBe(200);
    expect((await call('POST', '/score', { secret: '1234', guess: '1243' })).body.feedback).toBe('ooxx');
    for (const { status, headers, body } of await Promise.all(writes)) {
      expect([status, body.type, headers.has('Retry-After')]).toEqual([503, '/problems/unavailable', true]);
    }
    for (const { status } of await lookups) expect(status).toBe(reads ? 200 : 503);
  } finally {
    await mend();
  }

  await until(async () => (await call('GET', '/ready')).status === 200);
  expect((await guess('3333')).body).toMatchObject({ turn: 2, guess: '3333' });
  expect(await server.stop()).toBe(0);
  expect(server.output()).toMatch(/"status":201,[^\n]*\n$/);
}

describe('SQLite', () => {
  function lock(path: string) {
    const outsider = new Sqlite(path);
    outsider.exec('begin exclusive');
    return () => outsider.close();
  }

  test('locked by another process', async () => {
    const path = await emptyDatabase(temporaryFile);
    await expectToWeather(path, { reads: true, begin: async () => lock(path) });
  });

  test('locked, does not freeze the routes that have no need of it', async () => {
    const path = await emptyDatabase(temporaryFile);
    const { call } = await serverOn(path);
    const unlock = lock(path);
    let isWaiting = true;
    const write = call('POST', '/games').finally(() => {
      isWaiting = false;
    });
    let answered = 0;
    while (isWaiting && (await call('GET', '/health')).status === 200) answered++;
    unlock();
    expect((await write).status).toBe(503);
    // A server that waited on its event loop would answer only the one or two that came before the write.
    expect(answered).toBeGreaterThan(5);
  });

  // A limit on the size of its files stops the server's writes, to its log too, as a full disk would.
  test('full', async () => {
    const limit = (pid: number, bytes: string) =>
      execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`]);
    await expectToWeather(await emptyDatabase(temporaryFile), {
      reads: true,
      async begin({ pid }) {
        limit(pid, '1');
        return () => limit(pid, 'unlimited');
      },
    });
  });
});

describe('PostgreSQL', () => {
  let postgres: PostgresServer;
  beforeAll(async () => {
    postgres = await startPostgres();
  });
  afterAll(() => postgres.remove());

  async function connect() {
    const client = new pg.Client(postgres.url);
    await client.connect();
    return client;
  }

  test('stopped', () =>
    expectToWeather(postgres.url, { reads: false, begin: () => postgres.stop().then(() => postgres.start) }));

  test('frozen, with its connections still open', () =>
    expectToWeather(postgres.url, {
      reads: false,
      async begin() {
        const client = await connect();
        const { rows } = await client.query(
          "select pid from pg_stat_activity where application_name = 'mastermind'",
        );
        await client.end();
        const signal = (name: string) => [...rows, postgres].map(({ pid }) => process.kill(pid, name));
        signal('SIGSTOP');
        return () => signal('SIGCONT');
      },
    }));

  test('locked by another process', () =>
    expectToWeather(postgres.url, {
      reads: false,
      async begin() {
        const client = await connect();
        await client.query('begin; lock table players, games');
        return () => client.end();
      },
    }));

  // A test cannot fill a disk, so triggers raise the error that PostgreSQL gives then.
  test('full', () =>
    expectToWeather(postgres.url, {
      reads: true,
      async begin() {
        const triggers = ['players', 'games', 'guesses'].map(
          (table) => `create trigger no_room before insert on ${table} execute function no_room();`,
        );
        await runSql(
          postgres.url,
          `create function no_room() returns trigger language plpgsql as 'begin raise disk_full; end';
          ${triggers.join('')}`,
        );
        return () => runSql(postgres.url, 'drop function no_room cascade');
      },
    }));
});
