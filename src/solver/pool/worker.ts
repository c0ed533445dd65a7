import { constants, getPriority, setPriority } from 'node:os';
import { workerData } from 'piscina';
import { MastermindError } from '../../core/error.js';
import { tasks } from '../tasks.js';
import type { Job, Outcome, Reply, ThreadSettings } from './job.js';

const { niceness }: ThreadSettings = workerData;

// Only on Linux is priority a thread's own. Elsewhere this would slow the whole server.
if (process.platform === 'linux' && niceness > 0) {
  try {
    setPriority(Math.min(getPriority() + niceness, constants.priority.PRIORITY_LOW));
  } catch {
    // A sandbox may forbid it, and the solver works without.
  }
}

export default function work(job: string): Reply {
  try {
    return JSON.stringify(outcomeOf(JSON.parse(job)));
  } catch (error) {
    return error instanceof Error ? error : new Error(String(error));
  }
}

function outcomeOf({ task, request }: Job): Outcome {
  try {
    return { answer: tasks[task](request) };
  } catch (error) {
    if (error instanceof MastermindError) return { refusal: error.refusal, message: error.message };
    throw error;
  }
}
