import Sqlite from 'better-sqlite3';
import { unavailable } from './database.js';

/** How long a request waits for another process to let go of the file, and how often it tries again. */
export const LOCK_PATIENCE_MS = 1000;
export const LOCK_RETRY_MS = 5;

const LOCKED = /^SQLITE_(BUSY|LOCKED|PROTOCOL)/;
const OUT_OF_ORDER = /^SQLITE_(FULL|IOERR|CANTOPEN|READONLY|NOMEM)/;

export function isLocked(error: unknown): boolean {
  return error instanceof Sqlite.SqliteError && LOCKED.test(error.code);
}

/** Whether the trouble is with the file or the disk, and not with one statement. */
export function isOutage(error: unknown): boolean {
  return isLocked(error) || (error instanceof Sqlite.SqliteError && OUT_OF_ORDER.test(error.code));
}

export function translate(error: unknown): unknown {
  return isOutage(error) ? unavailable(error) : error;
}
