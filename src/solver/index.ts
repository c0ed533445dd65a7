export { evade } from './adversary.js';
export { evaluate } from './evaluate.js';
export * from './limits.js';
export { findCandidates, nextGuess } from './next-guess.js';
export { review } from './review/review.js';
export * from './strategies.js';
export * from './types.js';
