import type { Board } from '../../core/board.js';
import { type Code, makeCode } from '../../core/code.js';
import { allFeedback, type Feedback } from '../../core/feedback.js';
import type { History } from '../../core/history.js';
import type { Budget } from '../budget.js';
import { Mixes, mixOf } from './mixes.js';
import { Placer } from './placer.js';

/** Some code that fits the history, or undefined if none does. */
export function findAny(board: Board, history: History, budget: Budget): Code | undefined {
  const mixes = new Mixes(board, history, budget);
  const placer = new Placer(board, history, budget);
  for (let index = 0; index < mixes.count; index++) {
    const colors = placer.placeLowest(mixes.at(index));
    if (colors) return makeCode(colors);
  }
  return undefined;
}

export function findLowest(board: Board, history: History, budget: Budget): Code | undefined {
  const mixes = new Mixes(board, history, budget);
  const placer = new Placer(board, history, budget);
  let lowest: number[] | undefined;
  for (let index = 0; index < mixes.count; index++)
    lowest = placer.placeLowest(mixes.at(index), lowest) ?? lowest;
  return lowest && makeCode(lowest);
}

/** Each feedback that some code which fits the history gives to the guess, as it is found. */
export function* findFeedback(
  board: Board,
  history: History,
  guess: Code,
  budget: Budget,
): Generator<Feedback> {
  const mixes = new Mixes(board, history, budget);
  const guessed = mixOf(board, guess);
  const unfound = new Map(
    allFeedback(board).map((feedback) => [
      feedback,
      new Placer(board, [...history, { guess, ...feedback }], budget),
    ]),
  );
  for (let index = 0; index < mixes.count && unfound.size > 0; index++) {
    budget.spend(500);
    const mix = mixes.at(index);
    const matches = mix.reduce((sum, count, color) => sum + Math.min(count, guessed[color]), 0);
    for (const [feedback, placer] of unfound) {
      if (feedback.black + feedback.white !== matches || !placer.placeLowest(mix)) continue;
      unfound.delete(feedback);
      yield feedback;
    }
  }
}
