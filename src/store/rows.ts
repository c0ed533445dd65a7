// What the tables of games, matches and challenges have in common.

import type { Board } from '../core/board.js';
import { MastermindError } from '../core/error.js';
import type { Reader, Values } from './database.js';
import type { Page, PageRequest } from './store.js';

export interface BoardRow {
  pegs: number;
  colors: number;
  repeats: number;
  repeats_in_guesses: number;
}

export const SAME_BOARD = 'pegs = @pegs and colors = @colors and repeats = @repeats';

/** It comes before whatever a player adds: it changes nothing if they are erased, and holds off their erasure. */
export const TOUCH_PLAYER = 'update players set touched_at = @now where id = @playerId';

export function erasedPlayer(): MastermindError {
  return new MastermindError('This player has been erased.', { kind: 'unauthorized' });
}

export function boardValues({ pegs, colors, repeats, repeatsInGuesses = false }: Board): Values {
  return { pegs, colors, repeats: Number(repeats), repeatsInGuesses: Number(repeatsInGuesses) };
}

export function readBoard({ pegs, colors, repeats, repeats_in_guesses }: BoardRow): Board {
  const board = { pegs, colors, repeats: repeats === 1 };
  return repeats_in_guesses === 1 ? { ...board, repeatsInGuesses: true } : board;
}

export async function findRequestHash(
  database: Reader,
  table: string,
  id: string,
): Promise<string | undefined> {
  const sql = `select request_hash as hash from ${table} where id = @id`;
  const [row] = await database.read<{ hash: string | null }>(sql, { id });
  return row?.hash ?? undefined;
}

/** A page of what `select`, which ends in a `where` clause, finds. */
export async function readPage<Row extends { serial: number }, T>(
  database: Reader,
  select: string,
  values: Values,
  { limit, from = Number.MAX_SAFE_INTEGER }: PageRequest,
  read: (row: Row) => T,
): Promise<Page<T>> {
  const sql = `${select} and serial <= @from order by serial desc limit @limit`;
  const rows = await database.read<Row>(sql, { ...values, from, limit: limit + 1 });
  return { items: rows.slice(0, limit).map(read), next: rows.at(limit)?.serial ?? null };
}
