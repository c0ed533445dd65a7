import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

export interface TemporaryDatabase {
  url: string;
  remove(): Promise<void>;
}

/** The PostgreSQL server that `npm run test:postgres` runs the suites on. */
export const POSTGRES_URL = process.env.TEST_DATABASE_URL;

/** An empty database of the kind under test. */
export function temporaryDatabase(): Promise<TemporaryDatabase> {
  return POSTGRES_URL ? temporarySchema(POSTGRES_URL) : temporaryFile();
}

export async function temporaryFile(): Promise<TemporaryDatabase> {
  const folder = await mkdtemp(join(tmpdir(), 'mastermind-'));
  return { url: join(folder, 'test.db'), remove: () => rm(folder, { recursive: true, force: true }) };
}

/** A schema is as good as a database to the store, and far quicker to make. */
async function temporarySchema(server: string): Promise<TemporaryDatabase> {
  const schema = `test_${randomBytes(8).toString('hex')}`;
  await runOnPostgres(server, `create schema ${schema}`);
  const url = new URL(server);
  url.searchParams.set('options', `-c search_path=${schema}`);
  return { url: url.href, remove: () => runOnPostgres(server, `drop schema ${schema} cascade`) };
}

export async function runOnPostgres(url: string, sql: string): Promise<void> {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}
