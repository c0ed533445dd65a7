import { Piscina } from 'piscina';
import { MastermindError } from '../../core/error.js';
import type { Reply, ThreadSettings } from './worker.js';

/** A task stops only with its thread. A new thread starts cold, so abandoned work gets this long to end by itself. */
const GRACE_MS = 250;

/** A thread with nothing to do for this long ends, and gives its memory back. */
const IDLE_MS = 60_000;

export interface GroupOptions extends ThreadSettings {
  filename: string;
  threads: number;
  /** Threads that are started at once and kept. */
  warmThreads: number;
}

/** Threads of its own for calls of about one length, and the queue for them. */
export class ThreadGroup {
  readonly #piscina: Piscina<string, Reply>;
  readonly #waiting = new FairQueue<() => void>();
  readonly #running = new Set<AbortController>();
  #free: number;
  #closed = false;

  constructor({ filename, threads, warmThreads, niceness }: GroupOptions) {
    this.#free = threads;
    this.#piscina = new Piscina({
      filename,
      name: 'work',
      minThreads: warmThreads,
      maxThreads: threads,
      idleTimeout: IDLE_MS,
      workerData: { niceness } satisfies ThreadSettings,
      resourceLimits: { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: 256 },
      // With atomics an idle thread never returns to its event loop, where it would collect its garbage.
      atomics: 'disabled',
      recordTiming: false,
    });
    // A thread that fails to start would leave the call that it was started for waiting for ever.
    this.#piscina.on('error', (error) => this.#stopRunning(error));
  }

  /** Calls `work` when the turn of `line` comes and a thread is free. That thread is kept until it is done. */
  async inTurn<T>(line: string, signal: AbortSignal | undefined, work: () => Promise<T>): Promise<T> {
    if (this.#free > 0) this.#free--;
    else await this.#wait(line, signal);
    try {
      return await work();
    } finally {
      const next = this.#waiting.take();
      if (next) next();
      else this.#free++;
    }
  }

  async run(call: string, signal?: AbortSignal): Promise<Reply> {
    signal?.throwIfAborted();
    if (this.#closed) throw interrupted();
    const stop = new AbortController();
    let grace: NodeJS.Timeout | undefined;
    const abandon = (): void => {
      grace = setTimeout(() => stop.abort(), GRACE_MS);
    };
    signal?.addEventListener('abort', abandon);
    this.#running.add(stop);
    try {
      return await this.#piscina.run(call, { signal: stop.signal });
    } catch (error) {
      signal?.throwIfAborted();
      throw interrupted(stop.signal.reason ?? error);
    } finally {
      this.#running.delete(stop);
      signal?.removeEventListener('abort', abandon);
      clearTimeout(grace);
    }
  }

  close(): Promise<void> {
    this.#closed = true;
    return this.#piscina.destroy();
  }

  #wait(line: string, signal?: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      const start = (): void => {
        signal?.removeEventListener('abort', leave);
        resolve();
      };
      const leave = (): void => {
        this.#waiting.remove(line, start);
        reject(signal?.reason);
      };
      this.#waiting.add(line, start);
      signal?.addEventListener('abort', leave);
    });
  }

  #stopRunning(reason: unknown): void {
    for (const stop of this.#running) stop.abort(reason);
  }
}

function interrupted(cause?: unknown): MastermindError {
  return new MastermindError(
    'The solver was interrupted. Try again in a moment.',
    { kind: 'unavailable' },
    { cause },
  );
}

/** A queue of several lines that take turns, so that a long line delays the others by one item at a time. */
class FairQueue<Item> {
  /** In the order of their next turns. No line is empty. */
  readonly #lines = new Map<string, Set<Item>>();

  add(line: string, item: Item): void {
    this.#lines.set(line, (this.#lines.get(line) ?? new Set<Item>()).add(item));
  }

  remove(line: string, item: Item): void {
    const items = this.#lines.get(line);
    if (items?.delete(item) && items.size === 0) this.#lines.delete(line);
  }

  take(): Item | undefined {
    for (const [line, items] of this.#lines) {
      const [first] = items;
      items.delete(first);
      this.#lines.delete(line);
      if (items.size > 0) this.#lines.set(line, items);
      return first;
    }
    return undefined;
  }
}
