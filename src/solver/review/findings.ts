import type { Board } from '../../core/board.js';
import type { Code } from '../../core/code.js';
import { isAllBlack, makeFeedback } from '../../core/feedback.js';
import type { History, Turn } from '../../core/history.js';
import { type Budget, SECOND } from '../budget.js';
import {
  type Comparison,
  compareTotals,
  ESTIMATE_WORK,
  estimator,
  proveGuess,
  proveWins,
} from '../figures.js';
import { GuessRater } from '../kernel/rater.js';
import { guesserFor } from '../play/built-in.js';
import type { Choice, Guesser, GuesserConfig } from '../play/guesser.js';
import { hasRowsToSpare } from '../play/last-rows.js';
import { ExactSearch } from '../search/exact.js';
import { typicalGuesses } from '../search/heuristics.js';
import { SECRETS_MISSED } from '../search/objective.js';
import { stateAfter } from '../state/from-history.js';
import { isCandidate, ListedState, type PositionState } from '../state/state.js';

const PROOFS_WORK = SECOND;
const CHANCE_WORK = SECOND / 2;

/** What one turn was worth. */
interface TurnFigures extends Comparison {
  readonly bestGuess: Code;
  /** The guesses on average after the feedback that came. */
  readonly left: number;
  /** The most guesses that `bestGuess`, or one as good, may need. */
  readonly worst: number;
}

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

    if (before instanceof ListedState) own.figures = proofs.attempt(() => proveTurn(optimal, before, turn));
    own.exact = own.figures !== undefined;
    // With rows enough, the hint matters only because playing it is graded `best`. So it need not be worked out
    // for a guess that lost nothing, or for one that wasted a whole turn, which no hint does.
    if (own.figures && own.figures.worst <= rows && [0, 1].includes(own.figures.loss)) return;
    const isSameHint = isRepeat && next?.hint && hasRowsToSpare(before, rows - 1);
    own.hint = isSameHint && next.hint ? next.hint : hinter(before);
    own.wins = compareWins(before, turn.guess, own.hint, rows, config, budget);
    if (own.exact) return;

    budget.spend(ESTIMATE_WORK);
    const estimate = estimator(before, own.hint)(turn.guess);
    // Taking what is left from the next turn's own figures makes estimates add up over a game, as proofs do.
    const left = next?.figures?.best ?? (isAllBlack(board, turn) ? 0 : typicalGuesses(board, after.size));
    const bestGuess = estimate.loss === 0 ? turn.guess : own.hint.guess;
    own.figures = { ...estimate, bestGuess, left, worst: Infinity };
  };
  budget.attempt(() => {
    for (let index = history.length - 1; index >= 0; index--) examine(index);
  });
  return findings;
}

function proveTurn(optimal: Guesser, state: ListedState, turn: Turn): TurnFigures {
  const { guess, total: least = 0, worst = Infinity } = optimal(state);
  const { total, left } = proveGuess(optimal, state, turn.guess);
  const comparison = compareTotals(total, least, state.size);
  const bestGuess = comparison.loss === 0 ? turn.guess : guess;
  return { ...comparison, bestGuess, left: left.get(makeFeedback(turn)) ?? 0, worst };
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
    const played = proveWins(search, state, guess, rows);
    return { played, best: Math.max(best, played) };
  });
}
