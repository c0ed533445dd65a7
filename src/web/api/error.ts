import type { Problem } from './types.js';

const NO_ANSWER = 'The server cannot be reached.';

const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 15_000;

/** A request that failed: refused with a problem, or not answered at all. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  readonly problem?: Problem;
  readonly retryAfterMs: number;

  constructor(problem?: Problem, retryAfterSeconds = 0) {
    super(problem?.detail ?? NO_ANSWER);
    this.problem = problem;
    this.retryAfterMs = 1000 * retryAfterSeconds;
  }

  static from(error: unknown): ApiError {
    if (error instanceof ApiError) return error;
    const isTimeout = error instanceof DOMException && error.name === 'TimeoutError';
    return isTimeout ? new ApiError().saying('The server has not answered.') : new ApiError();
  }

  saying(message: string): this {
    this.message = message;
    return this;
  }

  /** Whether waiting is all that it takes. */
  get mayPass(): boolean {
    return this.problem === undefined || this.is('rate-limited') || this.is('unavailable');
  }

  /** Whether the request itself is at fault, so that sending it again is no use. */
  get isRefusal(): boolean {
    return !this.mayPass && !this.is('internal');
  }

  /** How long to wait before asking again, after this many earlier failures. */
  pauseAfter(failures: number): number {
    return Math.max(this.retryAfterMs, Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS));
  }

  is(name: ProblemName): boolean {
    return this.problem?.type === `/problems/${name}`;
  }
}

type NameIn<Type> = Type extends `/problems/${infer Name}` ? Name : never;
type ProblemName = NameIn<Problem['type']>;
