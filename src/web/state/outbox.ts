import { randomKey } from '../api/client.js';
import { ApiError } from '../api/error.js';
import { localStore, onShown, type Store, useStore } from './store.js';
import type { Request } from './use-request.js';

/** A request that is owed to the server. It may be sent more than once, and must take effect only once. */
export interface Job {
  /** Names a line of jobs, such as one game's moves. Lines do not wait for each other. */
  id: string;
  /** Tells this job from the others in its line. */
  step: string;
  /** Gives the change that records the answer, and so ends the job. If it throws, it is run again later. */
  run(): Promise<() => void>;
}

/** A store whose value says what is owed, so that a job outlives the screen and the tab that it came from. */
export interface Queue {
  store: Pick<Store<unknown>, 'subscribe'>;
  /** The first job of each line. */
  jobs(): Job[];
}

interface Attempt {
  step: string;
  failures: number;
  error?: string;
  /** Infinity while the request is on its way. */
  retryAt: number;
}

interface Lease {
  tab: string;
  at: number;
  /** By line of jobs, for the other tabs to show. */
  errors: Record<string, string | undefined>;
}

const TAB = randomKey();
const TICK_MS = 1000;
const LEASE_MS = 5000;

/**
 * The one tab that sends: the one that the player last used, so that no other writes while they do.
 * It is a lease in storage because plain HTTP has no Web Locks.
 */
const sender = localStore<Lease | null>('sender', null);
const attempts = new Map<string, Attempt>();
let queues: Queue[] = [];
let isTicking = false;

/** Sends what the queues hold, now and whenever they change, whichever screen is open. */
export function startOutbox(...all: Queue[]): void {
  queues = all;
  for (const { store } of queues) {
    store.subscribe((isOwn) => (isOwn && (isSender() || !document.hidden) ? takeOver() : tickLater()));
  }
  addEventListener('online', () => isSender() && sendNow());
  addEventListener('pagehide', release);
  onShown(sendNow);
  takeOver();
}

/** How a line of jobs is getting on. */
export function useOutbox(id: string, waiting: boolean): Request<never> {
  const message = useStore(sender)?.errors[id];
  return { waiting, error: waiting && message ? new ApiError().saying(message) : undefined, retry: sendNow };
}

function sendNow(): void {
  for (const attempt of attempts.values()) if (attempt.retryAt < Infinity) attempt.retryAt = 0;
  takeOver();
}

function tickLater(): void {
  if (isTicking) return;
  isTicking = true;
  setTimeout(() => {
    isTicking = false;
    const lease = sender.get();
    if (lease === null || isSender() || Math.abs(Date.now() - lease.at) > LEASE_MS) return takeOver();
    attempts.clear();
    tickLater();
  }, TICK_MS);
}

function takeOver(): void {
  const jobs = allJobs();
  for (const [id, { step }] of attempts) if (!includes(jobs, { id, step })) attempts.delete(id);
  if (jobs.length === 0) {
    release();
    return;
  }
  const errors = Object.fromEntries([...attempts].map(([id, { error }]) => [id, error]));
  sender.update(() => ({ tab: TAB, at: Date.now(), errors }));
  tickLater();
  for (const job of jobs) {
    const last = attempts.get(job.id) ?? { step: job.step, failures: 0, retryAt: 0 };
    if (last.retryAt <= Date.now()) void send(job, { ...last, retryAt: Infinity });
  }
}

async function send(job: Job, attempt: Attempt): Promise<void> {
  attempts.set(job.id, attempt);
  const outcome = await job.run().catch(ApiError.from);
  if (attempts.get(job.id) !== attempt) return;
  attempts.delete(job.id);
  // Another tab may have taken over meanwhile, or done the job, or erased its game.
  if (!isSender() || !includes(allJobs(), job)) return;
  if (outcome instanceof ApiError) {
    const retryAt = Date.now() + outcome.pauseAfter(attempt.failures);
    attempts.set(job.id, { step: job.step, failures: attempt.failures + 1, error: outcome.message, retryAt });
    takeOver();
  } else outcome();
}

function allJobs(): Job[] {
  return queues.flatMap((queue) => queue.jobs());
}

function includes(jobs: Job[], { id, step }: Pick<Job, 'id' | 'step'>): boolean {
  return jobs.some((job) => job.id === id && job.step === step);
}

function isSender(): boolean {
  return sender.get()?.tab === TAB;
}

function release(): void {
  if (isSender()) sender.clear();
}
