import { createRequire } from 'node:module';
import { LRUCache } from 'lru-cache';
import { MastermindError } from '../../core/error.js';
import { type GroupName, type Kind, kindOf, type Outcome } from './job.js';
import type { AnswerOf, RequestOf, RunOptions, Solver, Task } from './pool.js';
import { Quota } from './quota.js';
import { ThreadGroup } from './thread-group.js';

export type * from './pool.js';

const MEBIBYTE = 1024 * 1024;

/** About what the cache spends on an entry besides its two strings. */
const ENTRY_BYTES = 200;

export interface PoolOptions {
  /** Threads for searches on large boards. Quick jobs and evaluations each get one for every four of these. */
  threads: number;
  /** The module that the threads run, in place of the solver. */
  filename?: string;
}

/**
 * A running task cannot be paused, so short jobs are kept from waiting behind long ones by giving
 * each length its own threads, and leaving it to the system to run the slower ones less.
 */
export class SolverPool implements Solver {
  readonly #groups: Record<GroupName, ThreadGroup>;
  readonly #quotas: Record<Kind, Quota>;
  /** The same job always has the same outcome, a refusal included. */
  readonly #cache = new LRUCache<string, string>({
    maxSize: 16 * MEBIBYTE,
    maxEntrySize: 2 * MEBIBYTE,
    sizeCalculation: (outcome, job) => job.length + outcome.length + ENTRY_BYTES,
  });

  constructor({ threads, filename = builtWorker() }: PoolOptions) {
    const quarter = Math.ceil(threads / 4);
    this.#groups = {
      quick: new ThreadGroup({ filename, threads: quarter, warmThreads: 1, niceness: 0 }),
      search: new ThreadGroup({ filename, threads, warmThreads: 0, niceness: 10 }),
      evaluation: new ThreadGroup({ filename, threads: quarter, warmThreads: 0, niceness: 15 }),
    };
    this.#quotas = {
      quick: new Quota(512 * quarter),
      review: new Quota(64 * threads),
      search: new Quota(32 * threads),
      evaluation: new Quota(16 * quarter),
    };
  }

  async run<T extends Task>(task: T, request: RequestOf<T>, options: RunOptions = {}): Promise<AnswerOf<T>> {
    options.signal?.throwIfAborted();
    const job = JSON.stringify({ task, request });
    const outcome: Outcome = JSON.parse(
      this.#cache.get(job) ?? (await this.#work(job, kindOf({ task, request }), options)),
    );
    if ('refusal' in outcome) throw new MastermindError(outcome.message, outcome.refusal);
    return outcome.answer as AnswerOf<T>;
  }

  /** The places held by waiting and running jobs of each kind. */
  load(): [kind: string, places: number][] {
    return Object.entries(this.#quotas).map(([kind, quota]) => [kind, quota.held]);
  }

  /** Jobs that are not finished are refused as `unavailable`. */
  async close(): Promise<void> {
    await Promise.all(Object.values(this.#groups).map((group) => group.close()));
  }

  async #work(job: string, kind: Kind, { signal, client }: RunOptions): Promise<string> {
    // Small reviews take turns with the searches: a thread of their own would cost too much memory.
    const group = this.#groups[kind === 'review' ? 'search' : kind];
    // A caller's tree takes a place for each mebibyte, so that the queue is bounded in memory too.
    const leave = this.#quotas[kind].enter(Math.ceil(job.length / MEBIBYTE), client);
    try {
      return await group.inTurn(`${kind} ${client}`, signal, async () => {
        // The same job may have been done for someone else meanwhile.
        const reply = this.#cache.get(job) ?? (await group.run(job, signal));
        if (typeof reply !== 'string') throw reply;
        this.#cache.set(job, reply);
        return reply;
      });
    } finally {
      leave();
    }
  }
}

export function createSolverPool(options: PoolOptions): SolverPool {
  return new SolverPool(options);
}

function builtWorker(): string {
  return createRequire(import.meta.url).resolve('#dist/src/solver/pool/worker.js');
}
