import { setImmediate, setTimeout } from 'node:timers/promises';
import type Sqlite from 'better-sqlite3';
import { isLocked, isOutage, LOCK_PATIENCE_MS, LOCK_RETRY_MS, translate } from './sqlite-errors.js';

interface Write {
  apply(): number;
  resolve(changes: number): void;
  reject(error: unknown): void;
  deadline: number;
}

/**
 * Gives all the writes of one turn of the event loop a single commit. The sync to disk is most
 * of a write's cost, so the busier the server is, the cheaper each write becomes.
 */
export class GroupCommit {
  readonly #applyAll: Sqlite.Transaction<(writes: Write[]) => number[]>;
  #waiting: Write[] = [];
  #draining: Promise<void> | undefined;

  /** `check` runs before each commit, and fails all its writes if it throws. */
  constructor(connection: Sqlite.Database, check: () => void) {
    this.#applyAll = connection.transaction((writes: Write[]) => {
      check();
      return writes.map((write) => write.apply());
    });
  }

  /** Resolves to the result of `apply` once it is committed. It may be rolled back and applied again first. */
  write(apply: () => number): Promise<number> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ apply, resolve, reject, deadline: performance.now() + LOCK_PATIENCE_MS });
      this.#draining ??= this.#drain();
    });
  }

  async settled(): Promise<void> {
    await this.#draining;
  }

  async #drain(): Promise<void> {
    await setImmediate();
    while (true) {
      this.#commit(this.#waiting.splice(0));
      if (this.#waiting.length === 0) break;
      await setTimeout(LOCK_RETRY_MS);
    }
    this.#draining = undefined;
  }

  #commit(writes: Write[]): void {
    try {
      const changes = this.#applyAll.immediate(writes);
      for (const [index, write] of writes.entries()) write.resolve(changes[index]);
    } catch (error) {
      for (const write of writes) {
        if (isLocked(error) && performance.now() < write.deadline) this.#waiting.push(write);
        // One bad write has undone the whole group. Alone, it takes no other with it.
        else if (writes.length > 1 && !isOutage(error)) this.#commit([write]);
        else write.reject(translate(error));
      }
    }
  }
}
