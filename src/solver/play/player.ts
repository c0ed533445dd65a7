import { type Board, describeBoard } from '../../core/board.js';
import type { Code } from '../../core/code.js';
import { invalidRequest, tooLarge } from '../../core/error.js';
import { parseWholeNumber } from '../../core/fields.js';
import type { History } from '../../core/history.js';
import { parseGuess } from '../../core/parse-code.js';
import { counted, quote } from '../../core/words.js';
import { bookFor } from '../books/book.js';
import type { Budget } from '../budget.js';
import { MAX_LISTED_CODES, MAX_SEED } from '../limits.js';
import { seededRandom } from '../random.js';
import type { TranspositionTable } from '../search/transpositions.js';
import type { ListedState } from '../state/listed.js';
import { type GameState, isCandidate } from '../state/state.js';
import { DEFAULT_STRATEGY, STRATEGIES, type Strategy } from '../strategies.js';
import type { StrategyOptions } from '../types.js';
import { bestPlayer, optimalPlayer } from './best.js';
import { playLastRows } from './last-rows.js';

/** How to play: a strategy with its options checked and filled in. */
export interface PlayerConfig {
  readonly strategy: Strategy;
  readonly consistentOnly: boolean;
  readonly opening: Code | undefined;
  readonly seed: number;
  /** Whether stored guesses may be used. */
  readonly book: boolean;
  /** The game's last turn, if the player is to know of it. */
  readonly lastTurn?: number;
}

export function parseConfig(board: Board, options: StrategyOptions & { book?: boolean } = {}): PlayerConfig {
  const { strategy = DEFAULT_STRATEGY, consistentOnly = false, opening, seed = 0, book = true } = options;
  if (!STRATEGIES.includes(strategy)) {
    throw invalidRequest(
      `There is no strategy ${quote(strategy)}. Use ${STRATEGIES.join(', ')}.`,
      '/strategy',
    );
  }
  return {
    strategy,
    consistentOnly,
    opening: opening === undefined ? undefined : parseGuess(board, opening, '/opening'),
    seed: parseWholeNumber(seed, 'seed', 0, MAX_SEED),
    book,
  };
}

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
      `"${config.strategy}" must weigh every guess, and ${describeBoard(board)} has more than ${counted(MAX_LISTED_CODES, 'code')}. Use "best", which plays every board.`,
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
