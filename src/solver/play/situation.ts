import { type Board, countCodes } from '../../core/board.js';
import { type Code, indexOfCode } from '../../core/code.js';
import type { History } from '../../core/history.js';
import { type CodeSet, type CodeTable, wholeTable } from '../kernel/code-table.js';
import { MAX_LISTED_CODES } from '../limits.js';
import { Symmetry } from '../search/symmetry.js';

/** A position whose candidates are all known, by their numbers in a table. */
export interface Situation {
  readonly table: CodeTable;
  readonly history: History;
  readonly set: CodeSet;
  readonly symmetry: Symmetry;
}

export function isListed(board: Board): boolean {
  return countCodes(board) <= MAX_LISTED_CODES;
}

export function situationAfter(board: Board, history: History): Situation {
  const table = wholeTable(board);
  const symmetry = history.reduce(
    (before, { guess }) => before.after(indexOfCode(board, guess)),
    Symmetry.of(table),
  );
  return { table, history, set: table.fitting(history), symmetry };
}

/** Where a guess can lead: a situation for each feedback but all black, fewest blacks and then whites first. */
export function outcomesOf({ table, history, set, symmetry: before }: Situation, guess: Code): Situation[] {
  const number = indexOfCode(table.board, guess);
  const symmetry = before.after(number);
  return table
    .split(set, number)
    .sort((a, b) => a.feedback.black - b.feedback.black || a.feedback.white - b.feedback.white)
    .map(({ feedback: { black, white }, set: part }) => ({
      table,
      history: [...history, { guess, black, white }],
      set: part,
      symmetry,
    }));
}

/** Whether a guess with these outcomes could be the secret. */
export function isHit(situation: Situation, outcomes: Situation[]): boolean {
  return outcomes.reduce((sum, { set }) => sum + set.length, 0) < situation.set.length;
}
