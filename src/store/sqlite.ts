import { setTimeout } from 'node:timers/promises';
import type Sqlite from 'better-sqlite3';
import type { Database, Statement, Transaction, Use, Values } from './database.js';
import { GroupCommit } from './group-commit.js';
import { isLocked, isOutage, LOCK_PATIENCE_MS, LOCK_RETRY_MS, translate } from './sqlite-errors.js';
import { openFile, watchFiles } from './sqlite-file.js';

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
  #checkFiles: (() => void) | undefined;
  #mustScrub = false;

  constructor(path: string, { create }: { create: boolean }) {
    this.name = path;
    this.#connection = openFile(path, { create });
    this.#commits = new GroupCommit(this.#connection, () => this.checkFiles());
  }

  read<Row>(sql: string, values: Values = {}): Promise<Row[]> {
    return whenUnlocked(() => this.#prepare(sql).all(values) as Row[]);
  }

  write(statements: readonly Statement[], shared: Values = {}): Promise<number> {
    return this.#commits.write(() => {
      let changes = 0;
      for (const statement of statements) {
        const [sql, values] = typeof statement === 'string' ? [statement, shared] : statement;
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

  async adopt(use: Use): Promise<void> {
    // On macOS, only fullfsync gets a commit past the disk's own cache.
    await this.#execute(`
      pragma synchronous = full;
      pragma fullfsync = on;
      pragma foreign_keys = on;
      pragma secure_delete = on;
    `);
    // A file in WAL mode cannot be opened on read-only storage, where backups are often kept.
    if (use === 'copy') return;
    // It takes a read to make the log's file.
    await this.#execute(
      `pragma journal_mode = wal; pragma journal_size_limit = ${LOG_BYTES}; ${LIST_TABLES}`,
    );
    if (!this.#connection.memory) this.#checkFiles = watchFiles(this.name);
  }

  checkFiles(): void {
    this.#checkFiles?.();
  }

  scrubOnClose(): void {
    this.#mustScrub = true;
  }

  async close(): Promise<void> {
    await this.#commits.settled();
    if (this.#mustScrub) this.#scrub();
    this.#connection.close();
  }

  /** secure_delete zeroes a row where it lies, but not the copies left behind when pages were rebalanced. */
  #scrub(): void {
    this.#mustScrub = false;
    try {
      this.#connection.exec(
        `pragma busy_timeout = ${LOCK_PATIENCE_MS}; vacuum; pragma wal_checkpoint(truncate)`,
      );
    } catch (error) {
      if (!isOutage(error)) throw error;
      console.error(`Could not clear what was erased from ${this.name}: ${(error as Error).message}.`);
    }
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
