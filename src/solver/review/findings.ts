import type { Board } from '../../core/board.js';
import type { Code } from '../../core/code.js';
import type { History } from '../../core/history.js';
import { type Budget, SECOND } from '../budget.js';
import { GuessRater } from '../kernel/rater.js';
import { guesserFor } from '../play/built-in.js';
import type { Choice, GuesserConfig } from '../play/guesser.js';
import { hasRowsToSpare } from '../play/last-rows.js';
import { ExactSearch } from '../search/exact.js';
import { SECRETS_MISSED } from '../search/objective.js';
import { stateAfter } from '../state/from-history.js';
import { isCandidate, ListedState, type PositionState } from '../state/state.js';
import { ESTIMATE_WORK, estimateFigures, proveFigures, type TurnFigures } from './figures.js';

const PROOFS_WORK = SECOND;
const CHANCE_WORK = SECOND / 2;

/** As much as the budget allowed to be learnt of one turn. */
export interface Findings {
  before?: PositionState;
  after?: PositionState;
  figures?: TurnFigures;
  exact: boolean;
  hint?: Choice;
  /** Only where no guess was sure to win: the candidates found in time, with the guess played and with the best. */
  wins?: { readonly played: number; readonly best: number };
}

/**
 * Works from the last turn back, so that if the budget runs out only the costliest turns go without.
 * `config` is that of the game's hints.
 */
export function examineTurns(
  board: Board,
  history: History,
  last: PositionState,
  config: GuesserConfig,
  budget: Budget,
): Findings[] {
  const { lastTurn = Infinity } = config;
  const proofs = budget.share(PROOFS_WORK);
  const optimal = guesserFor(board, { ...config, strategy: 'optimal', lastTurn: undefined }, proofs);
  const hinter = guesserFor(board, config, budget);
  const findings: Findings[] = history.map(() => ({ exact: false }));

  const examine = (index: number): void => {
    const own = findings[index];
    const next: Findings | undefined = findings[index + 1];
    const turn = history[index];
    const earlier = history.slice(0, index);
    const rows = lastTurn - index;
    const after = next?.before ?? last;
    own.after = after;
    // A repeated guess leaves the candidates as they were, and on a large board they are costly to find.
    const isRepeat = earlier.some(({ guess }) => guess === turn.guess);
    const before = isRepeat ? after.rewoundTo(earlier) : stateAfter(board, earlier, budget);
    own.before = before;

    if (before instanceof ListedState)
      own.figures = proofs.attempt(() => proveFigures(optimal, before, turn));
    own.exact = own.figures !== undefined;
    // With rows enough, the hint matters only because playing it is graded `best`. So it need not be worked out
    // for a guess that lost nothing, or for one that wasted a whole turn, which no hint does.
    if (own.figures && own.figures.worst <= rows && [0, 1].includes(own.figures.loss)) return;
    const isSameHint = isRepeat && next?.hint && hasRowsToSpare(before, rows - 1);
    own.hint = isSameHint && next.hint ? next.hint : hinter(before);
    own.wins = compareWins(before, turn.guess, own.hint, rows, config, budget);
    if (own.exact) return;

    budget.spend(ESTIMATE_WORK);
    const estimate = estimateFigures(before, after, turn, own.hint);
    // Taking what is left from the next turn's own figures makes estimates add up over a game, as proofs do.
    own.figures = { ...estimate, left: next?.figures?.best ?? estimate.left };
  };
  budget.attempt(() => {
    for (let index = history.length - 1; index >= 0; index--) examine(index);
  });
  return findings;
}

function compareWins(
  state: PositionState,
  guess: Code,
  hint: Choice,
  rows: number,
  { consistentOnly }: GuesserConfig,
  budget: Budget,
): Findings['wins'] {
  const best = hint.wins;
  if (!hint.exact || best === undefined || best === state.count) return undefined;
  if (guess === hint.guess) return { played: best, best };
  if (rows === 1) return { played: Number(isCandidate(state.board, state.history, guess)), best };
  if (!(state instanceof ListedState)) return undefined;
  return budget.share(CHANCE_WORK).attempt((share) => {
    const search = new ExactSearch(new GuessRater(state.table, consistentOnly, share), SECRETS_MISSED);
    const missed = search.costAfter(state, state.table.numberOf(guess), rows);
    // The search has no cost for a guess that tells nothing: that one just spends a row.
    const cost = missed < Infinity ? missed : (search.solve(state, rows - 1)?.cost ?? state.size);
    return { played: state.size - cost, best: Math.max(best, state.size - cost) };
  });
}
