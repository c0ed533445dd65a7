import { type Board, guessBoard, secretBoard } from '../core/board.js';
import type { Code } from '../core/code.js';
import type { History } from '../core/history.js';
import { checkAdversaryBoard } from '../core/modes.js';
import { Budget } from './budget.js';
import { CodeTable, wholeTable } from './kernel/code-table.js';
import { contradiction } from './state/from-history.js';
import { isListed, ListedState } from './state/state.js';
import type { AdversaryAnswer, AdversaryRequest } from './types.js';

/** The codemaker that never lies and never commits: it answers so as to keep the most codes alive. */
export function evade({ board, history = [], guess }: AdversaryRequest): AdversaryAnswer {
  checkAdversaryBoard(board);
  const state = isListed(board) ? ListedState.after(board, history) : listSecrets(board, history, guess);
  if (state.count === 0) throw contradiction(board, history, new Budget());
  const outcomes = guess === undefined ? [] : state.outcomesOf(guess);
  // The sort is stable, so a tie goes to the fewest blacks, then whites. All black is given only if no other code is left.
  const [kept = state] = outcomes.sort((a, b) => b.size - a.size);
  return { secret: kept.lowest() };
}

/** Where guesses may repeat colours they can be too many to list, though the secrets are not. */
function listSecrets(board: Board, history: History, next: Code | undefined): ListedState {
  const guesses = CodeTable.of(board, [...history.map(({ guess }) => guess), ...(next ? [next] : [])]);
  const colors = Buffer.concat([guesses.colors, wholeTable(secretBoard(board)).colors]);
  const table = new CodeTable(guessBoard(board), colors, guesses.size);
  return new ListedState(board, history, table, table.fitting(history, table.all(guesses.size)));
}
