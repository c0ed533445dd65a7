import type { Board } from '../../core/board.js';
import type { Code } from '../../core/code.js';
import { isAllBlack, isSameFeedback } from '../../core/feedback.js';
import type { Turn } from '../../core/history.js';
import type { Choice, Guesser } from '../play/guesser.js';
import { thinned } from '../random.js';
import { typicalGuesses } from '../search/heuristics.js';
import { type ListedState, type PositionState, partition } from '../state/state.js';

/** What one turn was worth. All are guesses on average. */
export interface TurnFigures {
  readonly bestGuess: Code;
  /** From this turn on, with the best guess. */
  readonly best: number;
  /** From this turn on, with the guess played and the best ones after it. */
  readonly played: number;
  /** `played` − `best`, worked out before dividing, so that a wasted turn is exactly 1. */
  readonly loss: number;
  /** After the feedback that came. */
  readonly left: number;
  /** The most guesses that `bestGuess`, or one as good, may need. */
  readonly worst: number;
}

/** `optimal` is the guesser of that strategy. */
export function proveFigures(optimal: Guesser, state: ListedState, turn: Turn): TurnFigures {
  const { set, history } = state;
  const { guess, total: searched = 0, worst = Infinity } = optimal(state);
  let total = set.length;
  let left = 0;
  for (const outcome of state.outcomesOf(turn.guess)) {
    const { total: cost = 0 } = optimal(outcome);
    total += cost;
    if (isSameFeedback(outcome.history[history.length], turn)) left = cost / outcome.set.length;
  }
  // In hard mode the search tries only candidates, and a guess that repeats a colour can fit and beat them all.
  const least = Math.min(total, searched);
  const loss = (total - least) / set.length;
  return {
    bestGuess: loss === 0 ? turn.guess : guess,
    best: least / set.length,
    played: total / set.length,
    loss,
    left,
    worst,
  };
}

/** Candidates enough to show how a guess splits them. */
const SAMPLE_SIZE = 4000;

/** The work of one estimate. */
export const ESTIMATE_WORK = SAMPLE_SIZE * 4000;

/**
 * Judges the guess played against the hint, each by the sizes of its parts alone. Where the hint's own average is
 * known, from a book or a lookahead, that is what the loss is added to.
 */
export function estimateFigures(
  before: PositionState,
  after: PositionState,
  turn: Turn,
  hint: Choice,
): TurnFigures {
  const { board, known } = before;
  const sample = thinned([...Array(known).keys()], SAMPLE_SIZE / known).map((index) =>
    before.candidateAt(index),
  );
  const hinted = expectAfter(board, before.size, sharesOf(sample, hint.guess));
  const shares = sharesOf(sample, turn.guess);
  const excess = shares[0] === 1 ? 1 : expectAfter(board, before.size, shares) - hinted;
  const best = hint.total === undefined ? hinted + Math.min(0, excess) : hint.total / before.size;
  const loss = Math.max(0, excess);
  return {
    bestGuess: loss === 0 ? turn.guess : hint.guess,
    best,
    played: best + loss,
    loss,
    left: isAllBlack(board, turn) ? 0 : typicalGuesses(board, after.size),
    worst: Infinity,
  };
}

/** The share of the sample in each part that a guess leaves. */
function sharesOf(sample: Code[], guess: Code): number[] {
  return partition(sample, guess).map((part) => part.length / sample.length);
}

function expectAfter(board: Board, size: number, shares: number[]): number {
  return shares.reduce((sum, share) => sum + share * typicalGuesses(board, Math.max(1, share * size)), 1);
}
