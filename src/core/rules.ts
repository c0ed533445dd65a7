import { type Board, parseBoard } from './board.js';
import { parseBoolean, parseWholeNumber } from './fields.js';
import { MAX_TURNS } from './history.js';

// The comments and bounds of these fields are also the spec's.
export interface Rules extends Board {
  /**
   * The rows of a game. 10 by default; a daily game always has `pegs + colors`.
   * @minimum 1
   * @maximum 50
   */
  readonly maxGuesses: number;
  /** Hard mode: a guess that an earlier turn rules out is refused, and costs nothing. Shown only where it is true. */
  readonly consistentOnly?: boolean;
  /** False refuses hints, and asks clients to show no aid. It rests on trust, since `/solver` is open. Shown only where it is false. */
  readonly hints?: boolean;
}

export const DEFAULT_MAX_GUESSES = 10;

/**
 * Picks the rules out of a request, an answer or a row, and fills in the defaults. An optional rule is kept only
 * where it differs from its default, so the result can be compared, sent and shown as it is.
 */
export function parseRules(fields: Partial<Rules> = {}): Rules {
  const { maxGuesses = DEFAULT_MAX_GUESSES, consistentOnly = false, hints = true } = fields;
  return {
    ...parseBoard(fields),
    maxGuesses: parseWholeNumber(maxGuesses, 'maxGuesses', 1, MAX_TURNS),
    ...(parseBoolean(consistentOnly, 'consistentOnly') && { consistentOnly }),
    ...(!parseBoolean(hints, 'hints') && { hints }),
  };
}

/** House rules make a game easier or harder than others on its board, so the statistics leave it out. */
export function hasHouseRules({ repeatsInGuesses, consistentOnly }: Rules): boolean {
  return Boolean(repeatsInGuesses || consistentOnly);
}
