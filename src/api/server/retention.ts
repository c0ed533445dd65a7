import { setTimeout } from 'node:timers/promises';
import type { Store } from '../../store/store.js';
import { describeError, type Log } from './log.js';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

/** Removes what has been untouched for `days`, now and then every hour, until `signal` is aborted. */
export async function applyRetention(
  store: Store,
  days: number,
  log: Log,
  signal: AbortSignal,
): Promise<void> {
  while (days > 0 && !signal.aborted) {
    try {
      const removed = await store.removeUntouched(new Date(Date.now() - days * DAY_MS), signal);
      if (Object.values(removed).some(Boolean)) log.info(removed, 'Removed untouched games and players');
    } catch (error) {
      log.warn({ error: describeError(error) }, 'Could not remove untouched games and players');
    }
    await setTimeout(HOUR_MS, undefined, { signal }).catch(() => {});
  }
}
