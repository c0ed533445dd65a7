// What each of the pool's threads runs. The main thread imports only its types.

import { constants, getPriority, setPriority } from 'node:os';
import { workerData } from 'piscina';
import { MastermindError, type Refusal } from '../../core/error.js';
import { evade } from '../adversary.js';
import { analyze } from '../analysis/analysis.js';
import { deduce } from '../deduction/deduce.js';
import { makePuzzle } from '../deduction/puzzle.js';
import { evaluate } from '../evaluate.js';
import { findCandidates, nextGuess } from '../next-guess.js';
import { review } from '../review/review.js';
import type { SolverTasks } from '../types.js';

const TASKS: SolverTasks = {
  nextGuess,
  findCandidates,
  evaluate,
  review,
  analyze,
  evade,
  deduce,
  makePuzzle,
};

export type Task = keyof SolverTasks;
export type RequestOf<T extends Task> = Parameters<SolverTasks[T]>[0];
export type AnswerOf<T extends Task> = ReturnType<SolverTasks[T]>;

/** Calls and results cross between threads as JSON text, which is also what the cache keys on and holds. */
export interface TaskCall {
  task: Task;
  request: RequestOf<Task>;
}

export type CallResult = { answer: unknown } | { refusal: Refusal; message: string };

/** What a thread sends back: a `CallResult` as JSON, or the error of a task that has a bug. */
export type Reply = string | Error;

export interface ThreadSettings {
  /** How far below the event loop's priority the thread runs, in steps of `nice`. */
  niceness: number;
}

const { niceness }: ThreadSettings = workerData;

// Only on Linux is priority a thread's own. Elsewhere this would slow the whole server.
if (process.platform === 'linux' && niceness > 0) {
  try {
    setPriority(Math.min(getPriority() + niceness, constants.priority.PRIORITY_LOW));
  } catch {
    // A sandbox may forbid it, and the solver works without.
  }
}

// Not the default export: Node 20 aborts the whole process if a thread is ended while `require` is wrapping one.
export function work(call: string): Reply {
  try {
    return JSON.stringify(resultOf(JSON.parse(call)));
  } catch (error) {
    return error instanceof Error ? error : new Error(String(error));
  }
}

function resultOf({ task, request }: TaskCall): CallResult {
  try {
    return { answer: TASKS[task](request) };
  } catch (error) {
    if (error instanceof MastermindError) return { refusal: error.refusal, message: error.message };
    throw error;
  }
}
