import type { Board } from '../../core/board.js';
import type { Code } from '../../core/code.js';
import { makeFeedback } from '../../core/feedback.js';
import { type History, playTurn } from '../../core/history.js';
import { Budget } from '../budget.js';
import { type OnFound, playOut } from '../play/play-out.js';
import { playerFor } from '../play/player.js';
import { isHit, outcomesOf, situationAfter } from '../play/situation.js';
import type { Style } from '../play/style.js';
import { standingAfter } from '../standing.js';

/** The games that share a history. */
export interface Branch {
  readonly board: Board;
  readonly style: Style;
  /** Whether to list the whole board. */
  readonly listed: boolean;
  readonly history: History;
  /** The secrets to play; unless given, every code that fits. */
  readonly secrets?: readonly Code[];
  readonly size: number;
}

/** Plays every game of a branch to its end. */
export function playBranch(branch: Branch, onFound: OnFound): void {
  if (branch.secrets) {
    for (const twig of playOneTurn(branch, onFound)) playBranch(twig, onFound);
  } else {
    const situation = situationAfter(branch.board, branch.history);
    playOut(playerFor(situation.table, branch.style, new Budget()), situation, onFound);
  }
}

/** Plays the branch's next guess, and gives the smaller branches that it leaves. */
export function playOneTurn(branch: Branch, onFound: OnFound): Branch[] {
  const { board, style, listed, history, secrets } = branch;
  const budget = new Budget();
  const standing = standingAfter(board, history, budget, listed);
  const { guess } = standing.choose(style, budget);

  if (secrets === undefined && standing.situation) {
    const outcomes = outcomesOf(standing.situation, guess);
    if (isHit(standing.situation, outcomes)) onFound(guess, history.length + 1);
    return outcomes.map((outcome) => ({ ...branch, history: outcome.history, size: outcome.set.length }));
  }
  const parts = new Map<string, Code[]>();
  for (const secret of secrets ?? []) {
    const feedback = makeFeedback(playTurn(secret, guess));
    if (secret === guess) onFound(secret, history.length + 1);
    else if (!parts.get(feedback)?.push(secret)) parts.set(feedback, [secret]);
  }
  return [...parts.values()].map((part) => ({
    ...branch,
    history: [...history, playTurn(part[0], guess)],
    secrets: part,
    size: part.length,
  }));
}
