import type { Board } from '../../core/board.js';
import type { Code } from '../../core/code.js';
import { fits, type History } from '../../core/history.js';
import type { Budget } from '../budget.js';
import { contradiction } from '../contradiction.js';
import type { Heuristic } from '../search/heuristics.js';
import { isListed, ListedState } from './listed.js';
import { SampledState } from './sampled.js';

/** A position and its candidates, which are listed on a small board and sampled on a large one. */
export interface GameState {
  readonly board: Board;
  readonly history: History;
  /** How many codes fit; null where they are too many to count. */
  readonly count: number | null;
  /** The count, or else an estimate of it. */
  readonly size: number;
  /** The candidates at hand, as many as `known`: all of them, lowest first, or else a sample. */
  readonly known: number;
  candidateAt(index: number): Code;
  /** The lowest candidates from `offset` on; where they are not counted, those of the sample. */
  page(offset: number, limit: number): Code[];
  /** By position and then colour, the candidates that have that peg; null where they are not counted. */
  pegCounts(): number[][] | null;
  lowest(budget: Budget): Code;
  /** A heuristic's guess, if every guess that matters can be weighed. */
  topRated(heuristic: Heuristic, consistentOnly: boolean, budget: Budget): Code | undefined;
  /** An informative guess, found with little work however many the candidates are. */
  quickGuess(consistentOnly: boolean, budget: Budget): Code;
  /** Every candidate in one table with the guesses to search, if the candidates are all at hand. */
  searchable(consistentOnly: boolean, budget: Budget): ListedState | undefined;
  /** The state before a turn that told nothing. */
  rewoundTo(history: History): GameState;
}

export function stateAfter(
  board: Board,
  history: History,
  budget: Budget,
  listed = isListed(board),
): GameState {
  return listed ? ListedState.after(board, history) : SampledState.after(board, history, budget);
}

/** As `stateAfter`, but refuses a history that no code fits, with the reason. */
export function possibleState(board: Board, history: History, budget: Budget): GameState {
  const state = stateAfter(board, history, budget);
  if (state.count === 0) throw contradiction(board, history, budget);
  return state;
}

/** Whether a guess could be the secret. */
export function isCandidate(board: Board, history: History, guess: Code): boolean {
  return (board.repeats || new Set(guess).size === guess.length) && fits(guess, history);
}

/** The first few candidates at hand. */
export function examplesOf(state: GameState, limit: number): Code[] {
  return Array.from({ length: Math.min(limit, state.known) }, (_, index) => state.candidateAt(index));
}

/** Advice for a request that ran out of budget before it knew its candidates. */
export const UNDECIDED =
  'Neither a code that fits nor a contradiction was found: check the feedback, or add a turn.';
