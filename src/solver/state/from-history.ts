// The state that a history leads to or, where no code fits it, the reason why.

import type { Board } from '../../core/board.js';
import type { Code } from '../../core/code.js';
import { contradictoryFeedback, type MastermindError } from '../../core/error.js';
import { allFeedback, type Feedback, isAllBlack, isSameFeedback, makeFeedback } from '../../core/feedback.js';
import { fits, type History, playTurn } from '../../core/history.js';
import type { Suspect } from '../../core/written.js';
import { type Budget, MILLISECOND } from '../budget.js';
import { findAny, findFeedback } from '../large/constraints.js';
import { SampledState } from './sampled.js';
import { isListed, ListedState, type PositionState } from './state.js';

/** On a board too large to list, the work allowed for the first impossible turn, for all the suspects, and for the swap. */
const TURN_WORK = 500 * MILLISECOND;
const SUSPECTS_WORK = 1000 * MILLISECOND;
const SWAP_WORK = 250 * MILLISECOND;

export function stateAfter(
  board: Board,
  history: History,
  budget: Budget,
  listed = isListed(board),
): PositionState {
  return listed ? ListedState.after(board, history) : SampledState.after(board, history, budget);
}

/** As `stateAfter`, but refuses a history that no code fits, with the reason. */
export function possibleState(board: Board, history: History, budget: Budget): PositionState {
  const state = stateAfter(board, history, budget);
  if (state.count === 0) throw contradiction(board, history, budget);
  return state;
}

/** Advice for a request that ran out of budget before it knew its candidates. */
export const UNDECIDED =
  'Neither a code that fits nor a contradiction was found: check the feedback, or add a turn.';

/** The questions that a diagnosis asks, which small and large boards answer in different ways. */
interface Inquiry {
  isPossible(history: History, budget: Budget): boolean;
  /** The first turn at which no code was left. */
  firstImpossible(history: History, budget: Budget): number;
  /** Each feedback that a code which fits the history gives to the guess. */
  feedbackTo(guess: Code, history: History, budget: Budget): Iterable<Feedback>;
}

/**
 * Explains a history that no code fits. That is nearly always one slip by the codemaker, so it names every turn
 * whose feedback, changed alone, would make the whole history possible. It also tries black and white swapped.
 */
export function contradiction(board: Board, history: History, budget: Budget): MastermindError {
  const inquiry = isListed(board) ? byListing(board) : bySearching(board);
  // The contradiction is proven already, so running out of budget from here on only makes the diagnosis vaguer.
  const attempt = <T>(limit: number, work: (share: Budget) => T): T | undefined =>
    budget.attempt(() => budget.share(limit).attempt(work));
  const swapped = history.map(({ guess, black, white }) => ({ guess, black: white, white: black }));
  const endsEarly = swapped.slice(0, -1).some((turn) => isAllBlack(board, turn));
  const fitsSwapped = !endsEarly && attempt(SWAP_WORK, (share) => inquiry.isPossible(swapped, share));
  const first = attempt(TURN_WORK, (share) => inquiry.firstImpossible(history, share));
  const turn = first ?? history.length;
  const suspects: Suspect[] = [];
  let suspectsComplete = first !== undefined;
  // No change to a later turn could help.
  for (const [index, { guess }] of history.slice(0, turn).entries()) {
    const possible: Feedback[] = [];
    const finished = attempt(SUSPECTS_WORK / turn, (share) => {
      for (const feedback of inquiry.feedbackTo(guess, history.toSpliced(index, 1), share))
        possible.push(feedback);
      return true;
    });
    suspectsComplete &&= finished === true;
    const feedback = allFeedback(board)
      .filter((other) => possible.some((found) => isSameFeedback(found, other)))
      .filter((other) => index === history.length - 1 || !isAllBlack(board, other))
      .map(makeFeedback);
    if (feedback.length > 0) suspects.push({ turn: index + 1, feedback });
  }
  return contradictoryFeedback({ turn, suspects, suspectsComplete, ...(fitsSwapped && { fitsSwapped }) });
}

function byListing(board: Board): Inquiry {
  const { table, set: all } = ListedState.after(board, []);
  return {
    isPossible: (history) => table.fitting(history, all).length > 0,
    firstImpossible(history) {
      let turns = 0;
      for (let set = all; set.length > 0; turns++) set = table.fitting([history[turns]], set);
      return turns;
    },
    feedbackTo(guess, history) {
      const set = table.fitting(history, all);
      const feedback = table.split(set, table.numberOf(guess)).map((part) => part.feedback);
      return set.includes(table.numberOf(guess)) ? [...feedback, playTurn(guess, guess)] : feedback;
    },
  };
}

function bySearching(board: Board): Inquiry {
  return {
    isPossible: (history, budget) => findAny(board, history, budget) !== undefined,
    firstImpossible(history, budget) {
      let witness: Code | undefined;
      for (let turns = 1; turns < history.length; turns++) {
        const sofar = history.slice(0, turns);
        if (witness === undefined || !fits(witness, sofar)) witness = findAny(board, sofar, budget);
        if (witness === undefined) return turns;
      }
      return history.length;
    },
    feedbackTo: (guess, history, budget) => findFeedback(board, history, guess, budget),
  };
}
