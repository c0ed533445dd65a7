import type { Code } from '../../core/code.js';
import { makeFeedback } from '../../core/feedback.js';
import type { Tree } from '../types.js';
import type { Player } from './player.js';
import { isHit, outcomesOf, type Situation } from './situation.js';

/** Told of each secret as it is found, and of the turn that found it. */
export type OnFound = (secret: Code, guesses: number) => void;

/** Plays against every candidate at once: secrets that have had the same feedback so far share their next guess. */
export function playOut(player: Player, situation: Situation, onFound: OnFound): Tree {
  const { guess } = player(situation);
  const { table, set, history } = situation;
  const turn = history.length;
  // Most situations are a last code being named, which needs no scoring.
  const outcomes = set.length === 1 && guess === table.codeAt(set[0]) ? [] : outcomesOf(situation, guess);
  if (isHit(situation, outcomes)) onFound(guess, turn + 1);
  if (outcomes.length === 0) return { guess };
  const next: Record<string, Tree> = {};
  for (const outcome of outcomes)
    next[makeFeedback(outcome.history[turn])] = playOut(player, outcome, onFound);
  return { guess, next };
}
