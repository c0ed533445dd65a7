import { CLASSIC, countCodes, SUPER } from '../../core/board.js';
import type { Refusal } from '../../core/error.js';
import type { RequestOf, Task } from './pool.js';

/** Jobs and outcomes cross between threads as JSON text, which is also what the cache keys on and holds. */
export interface Job {
  task: Task;
  request: RequestOf<Task>;
}

export type Outcome = { answer: unknown } | { refusal: Refusal; message: string };

/** What a thread sends back: an `Outcome` as JSON, or the error of a task that has a bug. */
export type Reply = string | Error;

export interface ThreadSettings {
  /** How far below the event loop's priority the thread runs, in steps of `nice`. */
  niceness: number;
}

export type GroupName = 'quick' | 'search' | 'evaluation';

/** Jobs of one kind take about as long as each other. */
export type Kind = GroupName | 'review';

export function kindOf({ task, request: { board } }: Job): Kind {
  // Shape counts for more than size: 10×2 has fewer codes than the classic board, and its searches take seconds.
  const isSmall = board.pegs <= CLASSIC.pegs && board.colors <= CLASSIC.colors;
  switch (task) {
    case 'evaluate':
      return 'evaluation';
    case 'review':
      return isSmall ? 'review' : 'search';
    case 'nextGuess':
      return isSmall ? 'quick' : 'search';
    case 'findCandidates':
      return countCodes(board) <= countCodes(SUPER) ? 'quick' : 'search';
    case 'evade':
      return 'quick';
  }
}
