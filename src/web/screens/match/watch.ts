import { ApiError } from '../../data/error.js';
import { learnMatch } from '../../data/match-moves.js';
import { fetchMatch } from '../../data/matches-api.js';

/** A wait holds one of the six connections that a browser gives a host, so a hidden tab only looks now and then. */
const HIDDEN_PAUSE_MS = 15_000;
/** A server that is stopping answers every wait at once. */
const SHORTEST_WAIT_MS = 1000;

/**
 * Follows a match until it is over or `signal` aborts. `report` is told whenever the match cannot be read, and
 * when it can again. A wait that fails is no trouble by itself: the match is then read without one, less and less often.
 */
export async function watchMatch(
  id: string,
  signal: AbortSignal,
  report: (error?: ApiError) => void,
): Promise<void> {
  let after: number | undefined;
  let failures = 0;
  while (!signal.aborted) {
    const attempt = new AbortController();
    const interrupted = AbortSignal.any([signal, attempt.signal]);
    for (const event of ['visibilitychange', 'online']) {
      addEventListener(event, () => attempt.abort(), { signal: interrupted });
    }
    const asked = { after: document.hidden ? undefined : after, at: performance.now() };
    try {
      const match = await fetchMatch(id, interrupted, asked.after);
      learnMatch(match);
      report();
      if (match.next === 'nothing') return;
      after = match.version;
      if (asked.after !== undefined) failures = 0;
      if (document.hidden) await pause(HIDDEN_PAUSE_MS, interrupted);
      else if (after === asked.after)
        await pause(asked.at + SHORTEST_WAIT_MS - performance.now(), interrupted);
    } catch (caught) {
      after = undefined;
      if (interrupted.aborted) continue;
      const error = ApiError.from(caught);
      if (asked.after === undefined || error.isRefusal) report(error);
      if (error.isRefusal) return;
      await pause(error.pauseAfter(failures++), interrupted);
    } finally {
      attempt.abort();
    }
  }
}

function pause(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (signal.aborted) resolve();
    signal.addEventListener('abort', () => resolve());
    setTimeout(resolve, ms);
  });
}
