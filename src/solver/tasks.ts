import { evade } from './adversary.js';
import { evaluate } from './evaluate.js';
import { findCandidates, nextGuess } from './next-guess.js';
import { review } from './review/review.js';
import type { SolverTasks } from './types.js';

export const tasks: SolverTasks = { nextGuess, findCandidates, evaluate, review, evade };
