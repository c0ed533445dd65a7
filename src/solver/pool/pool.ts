import type { SolverTasks } from '../types.js';

export type Task = keyof SolverTasks;
export type RequestOf<T extends Task> = Parameters<SolverTasks[T]>[0];
export type AnswerOf<T extends Task> = ReturnType<SolverTasks[T]>;

export interface RunOptions {
  /** Abort it when nobody waits for the answer any more: the work is dropped, and `run` rejects with its reason. */
  signal?: AbortSignal;
  /** Who asks. Each named client gets a limited share of the pool; without a name there is no such limit. */
  client?: string;
}

/** The solver's tasks, away from the event loop. */
export interface Solver {
  /**
   * Rejects with the task's own `MastermindError`, with `unavailable` when there is no room for the work,
   * or with `rate-limited` when the client has its share already.
   */
  run<T extends Task>(task: T, request: RequestOf<T>, options?: RunOptions): Promise<AnswerOf<T>>;
}
