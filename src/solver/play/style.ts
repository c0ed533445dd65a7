import type { Board } from '../../core/board.js';
import type { Code } from '../../core/code.js';
import { invalidRequest } from '../../core/error.js';
import { parseWholeNumber } from '../../core/fields.js';
import { parseCode } from '../../core/parse-code.js';
import { quote } from '../../core/words.js';
import { MAX_SEED } from '../limits.js';
import { DEFAULT_STRATEGY, STRATEGIES, type Strategy } from '../strategies.js';
import type { StrategyOptions } from '../types.js';

/** How to play: a strategy with its options checked and filled in. */
export interface Style {
  readonly strategy: Strategy;
  readonly consistentOnly: boolean;
  readonly opening: Code | undefined;
  readonly seed: number;
  /** Whether stored guesses may be used. */
  readonly book: boolean;
}

export function parseStyle(board: Board, options: StrategyOptions & { book?: boolean } = {}): Style {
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
    opening: opening === undefined ? undefined : parseCode(board, opening, '/opening'),
    seed: parseWholeNumber(seed, 'seed', 0, MAX_SEED),
    book,
  };
}
