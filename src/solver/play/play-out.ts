import type { Code } from '../../core/code.js';
import { makeFeedback } from '../../core/feedback.js';
import type { ListedState } from '../state/listed.js';
import type { Tree } from '../types.js';
import type { Player } from './player.js';

/** Told of each secret as it is found, and of the turn that found it. */
export type OnFound = (secret: Code, guesses: number) => void;

/** Plays against every candidate at once: secrets that have had the same feedback so far share their next guess. */
export function playOut(player: Player<ListedState>, state: ListedState, onFound: OnFound): Tree {
  const { guess } = player(state);
  const turn = state.history.length;
  // Most states are a last code being named, which needs no scoring.
  const outcomes = state.size === 1 && guess === state.lowest() ? [] : state.outcomesOf(guess);
  if (state.isHit(outcomes)) onFound(guess, turn + 1);
  if (outcomes.length === 0) return { guess };
  const next: Record<string, Tree> = {};
  for (const outcome of outcomes)
    next[makeFeedback(outcome.history[turn])] = playOut(player, outcome, onFound);
  return { guess, next };
}
