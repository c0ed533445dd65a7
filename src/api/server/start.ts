import { setTimeout } from 'node:timers/promises';
import { SolverPool } from '../../solver/pool/index.js';
import { openStore } from '../../store/store.js';
import { createApp } from './app.js';
import { type Listener, listen } from './http-server.js';
import { createLog } from './log.js';
import { applyRetention } from './retention.js';
import type { Settings } from './settings.js';

/** Inside the 30 seconds that orchestrators commonly allow between SIGTERM and SIGKILL. */
const DRAIN_MS = 25_000;
const LAST_ANSWERS_MS = 1000;

export interface RunningServer {
  url: string;
  /** Fails `/ready`, finishes the requests that have arrived, then lets go of the port, the threads and the database. */
  close(): Promise<void>;
}

/** If the server cannot start, the error's message is one line that says why. */
export async function startServer(settings: Settings): Promise<RunningServer> {
  const store = await openStore(settings.databaseUrl);
  const solver = new SolverPool({ threads: settings.solverThreads });
  const log = createLog(settings.logLevel);
  const stopping = new AbortController();
  let listener: Listener;
  try {
    listener = await listen(createApp({ store, solver, settings, log, stopping: stopping.signal }), settings);
  } catch (error) {
    await Promise.all([solver.close(), store.close()]);
    throw error;
  }
  const retention = applyRetention(store, settings.retentionDays, log, stopping.signal);

  async function stop(): Promise<void> {
    // In this order, the answers that the signal sets off also close their connections.
    const drained = listener.drain();
    stopping.abort();
    await atMost(DRAIN_MS, drained);
    // Whoever still waits for the solver now gets a 503, and can ask another replica.
    await solver.close();
    await atMost(LAST_ANSWERS_MS, drained);
    listener.hangUp();
    await Promise.all([drained, retention]);
    await store.close();
  }

  let stopped: Promise<void> | undefined;
  return { url: listener.url, close: () => (stopped ??= stop()) };
}

function atMost(milliseconds: number, work: Promise<void>): Promise<void> {
  return Promise.race([work, setTimeout(milliseconds, undefined, { ref: false })]);
}
