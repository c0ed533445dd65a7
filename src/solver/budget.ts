import { type Board, describeBoard } from '../core/board.js';
import { type MastermindError, tooLarge } from '../core/error.js';

/**
 * Work is counted, never timed, so that a request gets the same answer on a busy machine as on an idle one.
 * A unit is weighted to take about a nanosecond.
 */
export const MILLISECOND = 1e6;
export const SECOND = 1e9;

/** Unwinds a search, up to the `attempt` whose budget ran out. */
class Exhausted extends Error {
  constructor(readonly budget: Budget) {
    super('The budget of work ran out.');
  }
}

export class Budget {
  spent = 0;
  readonly #limit: number;
  readonly #parent: Budget | undefined;

  constructor(limit = Number.POSITIVE_INFINITY, parent?: Budget) {
    this.#limit = limit;
    this.#parent = parent;
  }

  spend(work: number): void {
    this.#parent?.spend(work);
    this.spent += work;
    if (this.spent > this.#limit) throw new Exhausted(this);
  }

  /** Gives up now, rather than after starting, on work that is expected to take more than is left. */
  expect(work: number): void {
    if (this.spent + work > this.#limit) throw new Exhausted(this);
    this.#parent?.expect(work);
  }

  /** A budget for part of the work. What it spends is spent from this one too. */
  share(limit: number): Budget {
    return new Budget(limit, this);
  }

  /** The result of `work`, or undefined if this budget ran out first. */
  attempt<T>(work: (budget: Budget) => T): T | undefined {
    try {
      this.expect(0);
      return work(this);
    } catch (error) {
      if (error instanceof Exhausted && error.budget === this) return undefined;
      throw error;
    }
  }
}

/** Does a request's work within a budget, or refuses it, with advice on what would work. */
export function withinBudget<T>(limit: number, board: Board, advice: string, work: (budget: Budget) => T): T {
  const result = new Budget(limit).attempt(work);
  if (result === undefined) throw tooMuchWork(board, advice);
  return result;
}

export function tooMuchWork(board: Board, advice: string): MastermindError {
  return tooLarge(`On ${describeBoard(board)} this takes more work than one request may use. ${advice}`);
}
