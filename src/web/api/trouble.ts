import type { Problem } from './types.js';

const NO_ANSWER = 'The server cannot be reached.';

/** A request that failed: refused with a problem, or not answered at all. */
export class Trouble extends Error {
  override readonly name = 'Trouble';
  readonly problem?: Problem;
  readonly retryAfterMs: number;

  constructor(problem?: Problem, retryAfterSeconds = 0) {
    super(problem?.detail ?? NO_ANSWER);
    this.problem = problem;
    this.retryAfterMs = 1000 * retryAfterSeconds;
  }

  static from(error: unknown): Trouble {
    return error instanceof Trouble ? error : new Trouble();
  }

  /** Whether waiting is all that it takes. */
  get mayPass(): boolean {
    return this.problem === undefined || this.is('rate-limited') || this.is('unavailable');
  }

  /** Whether the request itself is at fault, so that sending it again is no use. */
  get isRefusal(): boolean {
    return !this.mayPass && !this.is('internal');
  }

  is(name: ProblemName): boolean {
    return this.problem?.type === `/problems/${name}`;
  }
}

type NameIn<Type> = Type extends `/problems/${infer Name}` ? Name : never;
type ProblemName = NameIn<Problem['type']>;
