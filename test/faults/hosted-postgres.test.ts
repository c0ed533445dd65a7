import { appendFileSync, chmodSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { runSql } from '../store/databases.js';
import { startPgBouncer, startPostgres } from '../store/postgres-server.js';
import { daemonHome } from '../support/daemon.js';
import { serverOn, until } from './client.js';

/** A server for one test, with these lines in its postgresql.conf. */
async function postgresWith(...settings: string[]) {
  const postgres = await startPostgres();
  onTestFinished(postgres.remove);
  if (settings.length > 0) {
    appendFileSync(join(postgres.folder, 'postgresql.conf'), settings.join('\n'));
    await postgres.stop().then(postgres.start);
  }
  return postgres;
}

async function pooled(url: string, mode?: string) {
  const pooler = await startPgBouncer(url, mode);
  onTestFinished(pooler.remove);
  return pooler.url;
}

async function clientOf(url: string) {
  const client = new pg.Client(url).on('error', () => {});
  await client.connect();
  onTestFinished(() => client.end());
  return client;
}

function expectRefusal(DATABASE_URL: string, words: string) {
  return expect(serverOn(DATABASE_URL)).rejects.toThrow(
    new RegExp(`^The server ended with status 1: mastermind: Cannot open the database .*${words}.*\n$`),
  );
}

test('through PgBouncer, the time limit and the schema hold, and reach no other client', async () => {
  const postgres = await postgresWith();
  await runSql(postgres.url, 'create table invoices (id integer); create schema games');
  const url = await pooled(postgres.url);
  const server = await serverOn(`${url}?options=-c%20search_path%3Dgames`);
  const { id } = (await server.call('POST', '/games')).body;

  const locker = await clientOf(postgres.url);
  await locker.query('begin; lock table games.games');
  for (const answer of await Promise.all([
    server.call('GET', `/games/${id}`),
    server.call('POST', '/games'),
  ])) {
    expect(answer.status).toBe(503);
  }
  // PostgreSQL itself has given up: a statement that only its client had left would still wait for the lock.
  await until(async () => (await locker.query('select 1 from pg_locks where not granted')).rowCount === 0);
  await locker.query('commit');
  expect((await server.call('GET', `/games/${id}`)).status).toBe(200);

  const { rows } = await (await clientOf(url)).query(
    "select current_schema, current_setting('statement_timeout')",
  );
  expect(rows).toEqual([{ current_schema: 'public', current_setting: '0' }]);
});

test('a start that could not serve fails, in one line', async () => {
  const { url } = await postgresWith();
  await (await serverOn(url)).stop();
  await runSql(url, 'create role clerk login; grant all on mastermind_migrations to clerk');
  await expectRefusal(url.replace('mastermind@', 'clerk@'), 'permission denied for table games');
  await expectRefusal(await pooled(url, 'statement'), 'statement pooling');
});

test('with synchronous_commit off, a crash loses no guess that was answered', async () => {
  const postgres = await postgresWith('synchronous_commit = off', 'wal_writer_delay = 10s');
  const { call } = await serverOn(postgres.url);
  const { id } = (await call('POST', '/games', { secret: '6666' })).body;
  expect((await call('POST', `/games/${id}/guesses`, { guess: '1122' })).status).toBe(201);
  await postgres.stop().then(postgres.start);
  await until(async () => (await call('GET', `/games/${id}`)).status !== 503);
  expect((await call('GET', `/games/${id}`)).body.guesses).toMatchObject([{ guess: '1122' }]);
});

test('a role that may no longer connect gets 503, until it may', async () => {
  const { url } = await postgresWith();
  const admin = await clientOf(url);
  await admin.query('create role app login; grant all on schema public to app');
  const { call } = await serverOn(url.replace('mastermind@', 'app@'));
  await admin.query('revoke connect on database postgres from public');
  await admin.query("select pg_terminate_backend(pid, 60000) from pg_stat_activity where usename = 'app'");
  for (const [method, path] of [
    ['GET', '/ready'],
    ['GET', '/ready'],
    ['POST', '/games'],
  ]) {
    expect((await call(method, path)).status).toBe(503);
  }
  await admin.query('grant connect on database postgres to public');
  expect((await call('GET', '/ready')).status).toBe(200);
});

test('SIGTERM does not wait for a frozen backend', async () => {
  const { url } = await postgresWith();
  const admin = await clientOf(url);
  const server = await serverOn(url);
  await server.call('POST', '/games');
  const { rows } = await admin.query(
    "select pid from pg_stat_activity where application_name = 'mastermind' order by state_change desc limit 1",
  );
  process.kill(rows[0].pid, 'SIGSTOP');
  onTestFinished(() => void process.kill(rows[0].pid, 'SIGCONT'));
  expect(await server.stop()).toBe(0);
});

test('a private authority is refused in one line that names sslrootcert, and trusted with it', async () => {
  const home = daemonHome('certificates');
  onTestFinished(home.remove);
  const [authority, certificate, key] = ['ca.pem', 'db.pem', 'db.key'].map((file) => join(home.folder, file));
  const issue = (args: string) => home.run('openssl', `req -x509 -newkey rsa:2048 -nodes ${args}`.split(' '));
  issue('-subj /CN=authority -keyout ca.key -out ca.pem');
  issue(
    '-subj /CN=db -addext subjectAltName=IP:127.0.0.1 -CA ca.pem -CAkey ca.key -keyout db.key -out db.pem',
  );
  chmodSync(key, 0o600);
  const { url } = await postgresWith(
    'ssl = on',
    `ssl_cert_file = '${certificate}'`,
    `ssl_key_file = '${key}'`,
  );

  await expectRefusal(`${url}?sslmode=require`, 'Add sslrootcert=FILE to the URL');
  const otherName = `${url.replace('127.0.0.1', 'localhost')}?sslrootcert=${authority}&sslmode=verify-ca`;
  await expectRefusal(otherName, 'is for another host');
  for (const trusting of [
    `${url}?sslmode=require&sslrootcert=${authority}`,
    `${otherName}&uselibpqcompat=true`,
  ]) {
    const server = await serverOn(trusting);
    expect((await server.call('POST', '/games')).status).toBe(201);
    expect(await server.stop()).toBe(0);
    expect(server.output()).not.toMatch(/warning/i);
  }
});
