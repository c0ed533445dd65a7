import { countCodes } from '../../core/board.js';
import type { Refusal } from '../../core/error.js';
import { MAX_ADVERSARIAL_CODES } from '../limits.js';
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

export type LaneName = 'quick' | 'search' | 'evaluation';

/** Jobs of one kind take about as long as each other. */
export type Kind = LaneName | 'review';

/** On a board up to the classic one's size, any search takes milliseconds. */
const SMALL_BOARD = 1296;

export function kindOf({ task, request }: Job): Kind {
  const codes = countCodes(request.board);
  switch (task) {
    case 'evaluate':
      return 'evaluation';
    case 'review':
      return codes <= SMALL_BOARD ? 'review' : 'search';
    case 'nextGuess':
      return codes <= SMALL_BOARD ? 'quick' : 'search';
    case 'findCandidates':
    case 'evade':
      return codes <= MAX_ADVERSARIAL_CODES ? 'quick' : 'search';
  }
}
