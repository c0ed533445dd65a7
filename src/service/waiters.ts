import { setTimeout as sleep } from 'node:timers/promises';
import { MastermindError } from '../core/error.js';
import type { MatchStore } from '../store/matches.js';

/** About 200 MB of waiting requests. */
export const MAX_WAITERS = 10_000;

/** How long a move made on another replica may go unnoticed. */
const POLL_MS = 300;

/** While the server stops, a client that asks again at once should not spin. */
const STOPPING_WAIT_MS = 1000;

interface Waiter {
  after: number;
  wake(): void;
}

/**
 * Those who wait for matches to change. A move made here wakes them at once. One made on another replica is found
 * by asking for the versions of all their matches together, which unlike LISTEN works through a connection pooler.
 */
export class Waiters {
  readonly #byMatch = new Map<string, Set<Waiter>>();
  #count = 0;
  #isPolling = false;

  constructor(
    private readonly matches: Pick<MatchStore, 'versions'>,
    private readonly stopping: AbortSignal,
    private readonly limit = MAX_WAITERS,
  ) {
    stopping.addEventListener('abort', () => {
      for (const id of this.#byMatch.keys()) this.changed(id, Number.POSITIVE_INFINITY);
    });
  }

  get count(): number {
    return this.#count;
  }

  /**
   * Resolves when the match's version is above `after`, the time is up, `signal` aborts or the server stops.
   * `readVersion` is called once the waiter is in place, so that no move can fall between the two.
   */
  async wait(
    id: string,
    after: number,
    ms: number,
    signal: AbortSignal | undefined,
    readVersion: () => Promise<number>,
  ): Promise<void> {
    let wake = (): void => {};
    const woken = new Promise<void>((resolve) => {
      wake = resolve;
    });
    const waiter = { after, wake };
    const group = this.#byMatch.get(id) ?? new Set();
    this.#byMatch.set(id, group.add(waiter));
    const isOverLimit = ++this.#count > this.limit;
    const timer = setTimeout(wake, this.stopping.aborted ? Math.min(ms, STOPPING_WAIT_MS) : ms);
    signal?.addEventListener('abort', wake);
    try {
      if ((await readVersion()) > after || signal?.aborted) return;
      if (isOverLimit) {
        throw new MastermindError('Too many players are waiting on this server. Try again in a moment.', {
          kind: 'unavailable',
        });
      }
      void this.#poll();
      await woken;
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', wake);
      this.#count--;
      group.delete(waiter);
      if (group.size === 0) this.#byMatch.delete(id);
    }
  }

  changed(id: string, version: number): void {
    for (const { after, wake } of this.#byMatch.get(id) ?? []) if (version > after) wake();
  }

  async #poll(): Promise<void> {
    if (this.#isPolling) return;
    this.#isPolling = true;
    while (this.#count > 0) {
      await sleep(POLL_MS, undefined, { ref: false });
      const ids = [...this.#byMatch.keys()];
      // While the database is down nothing changes, and each waiter meets the outage when its time is up.
      const versions = await this.matches.versions(ids).catch(() => undefined);
      if (versions) for (const id of ids) this.changed(id, versions.get(id) ?? Number.POSITIVE_INFINITY);
    }
    this.#isPolling = false;
  }
}
