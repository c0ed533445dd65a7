import { MIGRATIONS } from '../../migrations/index.js';
import type { SchemaWords } from '../../migrations/migration.js';
import type { Database, Transaction, Use } from './database.js';

/** This table is also what marks a database as ours. */
const VERSIONS = 'mastermind_migrations';

/** The schema's version, which is 0 for an empty database. Refuses one that is not ours to use. */
export async function readVersion(transaction: Transaction): Promise<number> {
  const tables = await transaction.listTables();
  if (tables.length === 0) return 0;
  if (!tables.includes(VERSIONS)) {
    throw new Error(
      `it is not a Mastermind database (it has a table "${tables[0]}"), so it was left as it is`,
    );
  }
  const [{ version }] = await transaction.read<{ version: number }>(
    `select coalesce(max(version), 0) as version from ${VERSIONS}`,
  );
  if (version > MIGRATIONS.length) {
    throw new Error(
      `it comes from a newer release (schema ${version}; this one knows up to ${MIGRATIONS.length}), so it was left as it is`,
    );
  }
  return version;
}

/** Runs `work` on a database that is empty or ours, while no other process can migrate it. */
export async function takeOver<T>(
  database: Database,
  use: Use,
  work: (transaction: Transaction) => Promise<T>,
): Promise<T> {
  await database.transaction('snapshot', readVersion);
  await database.adopt(use);
  return database.transaction('exclusive', work);
}

export async function migrate(
  transaction: Transaction,
  words: SchemaWords,
  target = MIGRATIONS.length,
): Promise<void> {
  const current = await readVersion(transaction);
  if (current === 0) {
    await transaction.run(`create table if not exists ${VERSIONS} (version integer primary key)`);
  }
  for (let version = current + 1; version <= target; version++) {
    await transaction.run(MIGRATIONS[version - 1](words));
    await transaction.run(`insert into ${VERSIONS} (version) values (@version)`, { version });
  }
  // This changes nothing, but a read-only database refuses it: better now than at the first guess.
  await transaction.run(`delete from ${VERSIONS} where version < 0`);
}
