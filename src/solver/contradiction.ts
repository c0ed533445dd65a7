import type { Board } from '../core/board.js';
import type { Code } from '../core/code.js';
import { contradictoryFeedback, type MastermindError } from '../core/error.js';
import { allFeedback, type Feedback, isAllBlack, isSameFeedback, makeFeedback } from '../core/feedback.js';
import { fits, type History, playTurn } from '../core/history.js';
import type { Suspect } from '../core/written.js';
import { type Budget, MILLISECOND } from './budget.js';
import { findAny, findFeedback } from './large/constraints.js';
import { isListed, ListedState } from './state/listed.js';

/** On a board too large to list: for finding the turn, and for the suspects, shared equally among the turns. */
const TURN_WORK = 500 * MILLISECOND;
const SUSPECTS_WORK = 1000 * MILLISECOND;

/** The two questions that a diagnosis asks, which small and large boards answer in different ways. */
interface Inquiry {
  /** The first turn at which no code was left. */
  firstImpossible(history: History, budget: Budget): number;
  /** Each feedback that a code which fits the history gives to the guess. */
  feedbackTo(guess: Code, history: History, budget: Budget): Iterable<Feedback>;
}

/**
 * Explains a history that no code fits. That is nearly always one slip by the codemaker, so it names every turn
 * whose feedback, changed alone, would make the whole history possible.
 */
export function contradiction(board: Board, history: History, budget: Budget): MastermindError {
  const inquiry = isListed(board) ? byListing(board) : bySearching(board);
  // The contradiction is proven already, so running out of budget from here on only makes the diagnosis vaguer.
  const attempt = <T>(limit: number, work: (share: Budget) => T): T | undefined =>
    budget.attempt(() => budget.share(limit).attempt(work));
  const first = attempt(TURN_WORK, (share) => inquiry.firstImpossible(history, share));
  const turn = first ?? history.length;
  const suspects: Suspect[] = [];
  let suspectsComplete = first !== undefined;
  // No change to a later turn could help.
  for (const [index, { guess }] of history.slice(0, turn).entries()) {
    const mends: Feedback[] = [];
    const finished = attempt(SUSPECTS_WORK / turn, (share) => {
      for (const feedback of inquiry.feedbackTo(guess, history.toSpliced(index, 1), share))
        mends.push(feedback);
      return true;
    });
    suspectsComplete &&= finished === true;
    const feedback = allFeedback(board)
      .filter((mend) => mends.some((found) => isSameFeedback(found, mend)))
      .filter((mend) => index === history.length - 1 || !isAllBlack(board, mend))
      .map(makeFeedback);
    if (feedback.length > 0) suspects.push({ turn: index + 1, feedback });
  }
  return contradictoryFeedback({ turn, suspects, suspectsComplete });
}

function byListing(board: Board): Inquiry {
  const { table, set: all } = ListedState.after(board, []);
  return {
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
