import type { Code } from '../../core/code.js';
import type { ListedState } from '../state/listed.js';
import type { Player } from './player.js';

/** Told of each secret as it is found, and of the turn that found it. */
export type OnFound = (secret: Code, guesses: number) => void;

/** Plays against every candidate at once: secrets that have had the same feedback so far share their next guess. */
export function playOut(player: Player<ListedState>, state: ListedState, onFound: OnFound): void {
  const { guess } = player(state);
  // Most states are a last code being named, which needs no scoring.
  const outcomes = state.size === 1 && guess === state.lowest() ? [] : state.outcomesOf(guess);
  if (state.isHit(outcomes)) onFound(guess, state.history.length + 1);
  for (const outcome of outcomes) playOut(player, outcome, onFound);
}
