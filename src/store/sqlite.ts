import { existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import type { Database, Transaction, Values } from './database.js';
import { GroupCommit } from './group-commit.js';
import { isLocked, LOCK_PATIENCE_MS, LOCK_RETRY_MS, translate } from './sqlite-errors.js';

/** Another process may be migrating the same file, and nobody is waiting on a request yet. */
const START_PATIENCE_MS = 10_000;

/** A backup's snapshot makes the write-ahead log grow. Afterwards it is cut back to this. */
const LOG_BYTES = 64 * 1024 * 1024;

const LIST_TABLES = `select name from sqlite_schema where type in ('table', 'view') and name not glob 'sqlite_*'`;

export class SqliteDatabase implements Database {
  readonly name: string;
  readonly words = {
    serialKey: 'integer primary key autoincrement',
    bigint: 'integer',
    serialTable: 'strict',
    keyedTable: 'strict, without rowid',
  };
  readonly #connection: Sqlite.Database;
  readonly #commits: GroupCommit;
  readonly #statements = new Map<string, Sqlite.Statement<[Values]>>();

  constructor(path: string, { create }: { create: boolean }) {
    if (!existsSync(path)) {
      if (!create) throw new Error('there is no such file');
      makeFolder(dirname(resolve(path)));
    } else if (statSync(path).isDirectory()) {
      throw new Error('it is a folder, not a file');
    }
    this.name = path;
    // With a busy time-out, SQLite would wait for a lock with the event loop stopped.
    this.#connection = new Sqlite(path, { timeout: 0 });
    this.#commits = new GroupCommit(this.#connection);
  }

  read<Row>(sql: string, values: Values = {}): Promise<Row[]> {
    return whenUnlocked(() => this.#prepare(sql).all(values) as Row[]);
  }

  write(statements: readonly string[], values: Values): Promise<number> {
    return this.#commits.write(() => {
      let changes = 0;
      for (const sql of statements) {
        changes = this.#prepare(sql).run(values).changes;
        if (changes === 0) break;
      }
      return changes;
    });
  }

  async transaction<T>(
    kind: 'snapshot' | 'exclusive',
    work: (transaction: Transaction) => Promise<T>,
  ): Promise<T> {
    await this.#execute(kind === 'snapshot' ? 'begin' : 'begin immediate');
    try {
      const result = await work({
        read: (sql, values) => this.read(sql, values),
        run: async (sql, values) => {
          if (values) this.#prepare(sql).run(values);
          else this.#connection.exec(sql);
        },
        listTables: async () => (await this.read<{ name: string }>(LIST_TABLES)).map(({ name }) => name),
        resumeSerial: async () => {},
      });
      await this.#execute('commit');
      return result;
    } finally {
      if (this.#connection.inTransaction) this.#connection.exec('rollback');
    }
  }

  adopt(): Promise<void> {
    return this.#execute(`
      pragma journal_mode = wal;
      pragma synchronous = full;
      pragma foreign_keys = on;
      pragma journal_size_limit = ${LOG_BYTES};
    `);
  }

  async close(): Promise<void> {
    await this.#commits.settled();
    this.#connection.close();
  }

  async #execute(sql: string): Promise<void> {
    await whenUnlocked(() => this.#connection.exec(sql), START_PATIENCE_MS);
  }

  #prepare(sql: string): Sqlite.Statement<[Values]> {
    let statement = this.#statements.get(sql);
    if (!statement) {
      statement = this.#connection.prepare<Values>(sql);
      this.#statements.set(sql, statement);
    }
    return statement;
  }
}

/** A level at a time: Node's recursive mkdir never returns where a folder can have no children, as in /proc. */
function makeFolder(folder: string): void {
  if (existsSync(folder)) return;
  if (dirname(folder) !== folder) makeFolder(dirname(folder));
  try {
    mkdirSync(folder);
  } catch (error) {
    // Another process may be starting at the same moment.
    if (!existsSync(folder)) throw error;
  }
}

async function whenUnlocked<T>(attempt: () => T, patience = LOCK_PATIENCE_MS): Promise<T> {
  const deadline = performance.now() + patience;
  while (true) {
    try {
      return attempt();
    } catch (error) {
      if (!isLocked(error) || performance.now() > deadline) throw translate(error);
    }
    await setTimeout(LOCK_RETRY_MS);
  }
}
