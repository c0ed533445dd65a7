// How a guess splits the candidates, as an analysis shows it.

import type { Code } from '../../core/code.js';
import { type Feedback, makeFeedback } from '../../core/feedback.js';
import { score } from '../../core/score.js';
import type { ProvenGuess } from '../figures.js';
import { typicalGuesses } from '../search/heuristics.js';
import { examplesOf, isCandidate, ListedState, type PositionState, partition } from '../state/state.js';
import type { AnalyzedGuess, AnalyzedPart } from '../types.js';

const EXAMPLES = 3;

export type Split = Pick<AnalyzedGuess, 'guess' | 'consistent' | 'largestPart' | 'entropy' | 'parts'>;

/** A part, among the candidates at hand. */
interface Seen extends Feedback {
  readonly size: number;
  readonly examples: Code[];
}

export function splitOf(state: PositionState, guess: Code, proven?: ProvenGuess): Split {
  const { board, history, known, size, count } = state;
  const isCounted = known === count;
  const consistent = isCandidate(board, history, guess);
  const parts = partsAtHand(state, guess).map(({ black, white, examples, size: seen }): AnalyzedPart => {
    const feedback = makeFeedback({ black, white });
    const share = seen / known;
    const expectedGuesses = proven?.left.get(feedback) ?? typicalGuesses(board, Math.max(1, share * size));
    return { feedback, black, white, candidates: isCounted ? seen : null, share, expectedGuesses, examples };
  });
  if (consistent) {
    const win = score(guess, guess);
    const figures = { candidates: 1, share: 1 / size, expectedGuesses: 0, examples: [guess] };
    parts.push({ feedback: makeFeedback(win), ...win, ...figures });
  }
  return {
    guess,
    consistent,
    largestPart: isCounted ? Math.max(...parts.map(({ candidates }) => candidates ?? 0)) : null,
    entropy: parts.reduce((bits, { share }) => bits + share * Math.log2(1 / share), 0),
    parts,
  };
}

/** By blacks and then whites, without all black. */
function partsAtHand(state: PositionState, guess: Code): Seen[] {
  if (state instanceof ListedState) {
    return state.outcomesOf(guess).map((outcome) => ({
      ...outcome.history[state.history.length],
      size: outcome.size,
      examples: examplesOf(outcome, EXAMPLES),
    }));
  }
  return partition(examplesOf(state, state.known), guess)
    .map((part) => ({ ...score(part[0], guess), size: part.length, examples: part.slice(0, EXAMPLES) }))
    .sort((a, b) => a.black - b.black || a.white - b.white);
}
