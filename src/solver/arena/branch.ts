import type { Board } from '../../core/board.js';
import type { Code } from '../../core/code.js';
import { makeFeedback } from '../../core/feedback.js';
import { type History, playTurn } from '../../core/history.js';
import { Budget } from '../budget.js';
import { GuessRater } from '../kernel/rater.js';
import type { PlayerConfig } from '../play/player.js';
import { type OnFound, type Player, playerFor, playOut } from '../play/player.js';
import { ExactSearch } from '../search/exact.js';
import { TOTAL_GUESSES } from '../search/objective.js';
import { TranspositionTable } from '../search/transpositions.js';
import { ListedState } from '../state/listed.js';
import { stateAfter } from '../state/state.js';

/** The games that share a history. */
export interface Branch {
  readonly board: Board;
  readonly config: PlayerConfig;
  /** Whether to list the whole board. */
  readonly listed: boolean;
  readonly history: History;
  /** The secrets to play; unless given, every code that fits. */
  readonly secrets?: readonly Code[];
  readonly size: number;
  /** The transposition table that the threads of a proof share. */
  readonly known?: SharedArrayBuffer;
}

export function searchOf({ board, config, history, known }: Branch): {
  state: ListedState;
  search: ExactSearch;
} {
  const state = ListedState.after(board, history);
  const rater = new GuessRater(state.table, config.consistentOnly, new Budget());
  return { state, search: new ExactSearch(rater, TOTAL_GUESSES, new TranspositionTable(known)) };
}

function playerOf({ board, config, known }: Branch): Player {
  return playerFor(board, config, new Budget(), new TranspositionTable(known));
}

/** Plays every game of a branch to its end. */
export function playBranch(branch: Branch, onFound: OnFound): void {
  if (branch.secrets) {
    for (const twig of playOneTurn(branch, onFound)) playBranch(twig, onFound);
  } else {
    playOut(playerOf(branch), ListedState.after(branch.board, branch.history), onFound);
  }
}

/** Plays the branch's next guess, and gives the smaller branches that it leaves. */
export function playOneTurn(branch: Branch, onFound: OnFound): Branch[] {
  const { board, listed, history, secrets } = branch;
  const state = stateAfter(board, history, new Budget(), listed);
  const { guess } = playerOf(branch)(state);

  if (secrets === undefined && state instanceof ListedState) {
    const outcomes = state.outcomesOf(guess);
    if (state.isHit(outcomes)) onFound(guess, history.length + 1);
    return outcomes.map((outcome) => ({ ...branch, history: outcome.history, size: outcome.size }));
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
