import { type Board, guessBoard } from '../../core/board.js';
import type { Code } from '../../core/code.js';
import { invalidRequest } from '../../core/error.js';
import { parseWholeNumber } from '../../core/fields.js';
import { parseCode } from '../../core/parse-code.js';
import { quote } from '../../core/words.js';
import { MAX_SEED } from '../limits.js';
import { DEFAULT_STRATEGY, STRATEGIES, type Strategy } from '../strategies.js';
import type { StrategyOptions } from '../types.js';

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
    opening: opening === undefined ? undefined : parseCode(guessBoard(board), opening, '/opening'),
    seed: parseWholeNumber(seed, 'seed', 0, MAX_SEED),
    book,
  };
}
