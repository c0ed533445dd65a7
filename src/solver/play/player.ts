import { type Board, describeBoard } from '../../core/board.js';
import type { Code } from '../../core/code.js';
import { tooLarge } from '../../core/error.js';
import type { History } from '../../core/history.js';
import { bookFor } from '../books/book.js';
import type { Budget } from '../budget.js';
import { MAX_LISTED_CODES } from '../limits.js';
import { seededRandom } from '../random.js';
import type { TranspositionTable } from '../search/transpositions.js';
import { type GameState, isCandidate } from '../state/state.js';
import { bestPlayer, optimalPlayer } from './best.js';
import type { PlayerConfig } from './config.js';
import { playLastRows } from './last-rows.js';

/** A strategy's guess, and what it knows of the play from there. */
export interface Choice {
  readonly guess: Code;
  readonly exact: boolean;
  /** Guesses in all, summed over the candidates. */
  readonly total?: number;
  readonly worst?: number;
  /** The candidates that are found by the last turn. */
  readonly wins?: number;
}

export type Player<State = GameState> = (state: State) => Choice;

/** Gives undefined where it would have to weigh more guesses than can be listed. */
export type PartialPlayer = (state: GameState, budget: Budget) => Choice | undefined;

/** Plays any position of one board. `known` lets the threads of one proof share what they find. */
export function playerFor(
  board: Board,
  config: PlayerConfig,
  budget: Budget,
  known?: TranspositionTable,
): Player {
  const { opening, lastTurn } = config;
  const usual = strategyOf(board, config, known);
  return (state) => {
    const turn = state.history.length + 1;
    // Only a candidate is worth playing on the last row.
    if (turn === 1 && opening !== undefined && (lastTurn !== 1 || isCandidate(board, [], opening)))
      return { guess: opening, exact: false };
    const hasRows = lastTurn !== undefined && turn <= lastTurn;
    const choice = hasRows
      ? playLastRows(state, lastTurn - turn + 1, usual, config, budget)
      : usual(state, budget);
    if (choice) return choice;
    throw tooLarge(
      `"${config.strategy}" must weigh every guess, and ${describeBoard(board)} has more than ${MAX_LISTED_CODES.toLocaleString('en')} codes. Use "best", which plays every board.`,
    );
  };
}

function strategyOf(board: Board, config: PlayerConfig, known?: TranspositionTable): PartialPlayer {
  const { strategy, consistentOnly, seed } = config;
  const unproven = (guess: Code | undefined): Choice | undefined =>
    guess === undefined ? undefined : { guess, exact: false };
  switch (strategy) {
    case 'best':
      return bestPlayer(board, bookFor(board, config), consistentOnly);
    case 'optimal':
      return optimalPlayer(bookFor(board, config), consistentOnly, known);
    case 'first-consistent':
      return (state, budget) => unproven(state.lowest(budget));
    case 'random-consistent':
      return (state) => unproven(state.candidateAt(drawFor(seed, state.history, state.known)));
    default:
      return (state, budget) => unproven(state.topRated(strategy, consistentOnly, budget));
  }
}

/** One of `count`, drawn afresh for each history and the same each time that it comes up. */
function drawFor(seed: number, history: History, count: number): number {
  const text = history.map(({ guess, black, white }) => `${guess}${black}${white}`).join();
  const mixed = [...text].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), seed);
  return seededRandom(mixed)(count);
}
