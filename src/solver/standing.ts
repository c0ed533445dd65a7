import { type Board, describeBoard } from '../core/board.js';
import type { Code } from '../core/code.js';
import { tooLarge } from '../core/error.js';
import type { History } from '../core/history.js';
import { Budget, SECOND } from './budget.js';
import { contradiction } from './contradiction.js';
import { chooseOnLargeBoard } from './large/choose.js';
import { survey } from './large/survey.js';
import type { Choice } from './play/choice.js';
import { playerFor } from './play/player.js';
import { isListed, type Situation, situationAfter } from './play/situation.js';
import type { Style } from './play/style.js';
import { thinned } from './random.js';

/** All the work of one request. */
export const REQUEST_WORK = 4 * SECOND;

/** Where a game stands, on a board of any size. */
export interface Standing {
  /** How many codes fit; null where they are too many to count. */
  readonly count: number | null;
  /** The count, or else an estimate of it. */
  readonly size: number;
  /** Only on a board small enough to list. */
  readonly situation?: Situation;
  examples(limit: number): Code[];
  /** About this many candidates, typical of them all. */
  sample(size: number): Code[];
  choose(style: Style, budget: Budget): Choice;
}

export function standingAfter(
  board: Board,
  history: History,
  budget: Budget,
  listed = isListed(board),
): Standing {
  if (listed) {
    const situation = situationAfter(board, history);
    const { table, set } = situation;
    return {
      count: set.length,
      size: set.length,
      situation,
      examples: (limit) => set.slice(0, limit).map((code) => table.codeAt(code)),
      sample: (size) => thinned(set, size / set.length).map((code) => table.codeAt(code)),
      choose: (style, share) => playerFor(table, style, share)(situation),
    };
  }
  const found = survey(board, history, budget);
  return {
    count: found.count,
    size: found.size,
    examples: (limit) => found.codes.slice(0, limit),
    sample: (size) => thinned(found.codes, size / found.codes.length),
    choose: (style, share) => chooseOnLargeBoard({ board, history, survey: found }, style, share),
  };
}

/** As `standingAfter`, but refuses a history that no code fits, with the reason. */
export function possibleStanding(board: Board, history: History, budget: Budget): Standing {
  const standing = standingAfter(board, history, budget);
  if (standing.count === 0) throw contradiction(board, history, budget);
  return standing;
}

/** Does some work within a budget, or refuses it as too large, with advice on what would work. */
export function withinBudget<T>(limit: number, board: Board, advice: string, work: (budget: Budget) => T): T {
  const result = new Budget(limit).attempt(work);
  if (result !== undefined) return result;
  throw tooLarge(`On ${describeBoard(board)} this takes more work than one request may use. ${advice}`);
}

export const UNDECIDED =
  'Neither a code that fits nor a contradiction was found: check the feedback, or add a turn.';
