import type { Database, Value } from './database.js';

/** Rows looked at in one step: few enough that requests hardly notice. */
const STEP = 200;

interface Sweep {
  table: string;
  key: string;
  /** Sorts before every key. */
  start: Value;
  /** Which of the untouched rows may go. */
  condition: string;
}

export const OWNERLESS_GAMES: Sweep = {
  table: 'games',
  key: 'serial',
  start: 0,
  condition: 'player_id is null',
};

export const GAMELESS_PLAYERS: Sweep = {
  table: 'players',
  key: 'id',
  start: '',
  condition: 'not exists (select 1 from games where player_id = players.id)',
};

/**
 * Walks a table in small steps, deletes what has not changed since `cutoff`, and says how many rows went.
 * An index on `touched_at` would spare the walk, but every guess would pay for it.
 */
export async function sweep(
  database: Database,
  { table, key, start, condition }: Sweep,
  cutoff: Date,
  signal?: AbortSignal,
): Promise<number> {
  let removed = 0;
  let after = start;
  while (!signal?.aborted) {
    const [{ last }] = await database.read<{ last: Value }>(
      `select max(${key}) as last
      from (select ${key} from ${table} where ${key} > @after order by ${key} limit ${STEP}) as step`,
      { after },
    );
    if (last === null) break;
    removed += await database.write(
      [
        `delete from ${table} where ${key} > @after and ${key} <= @last and touched_at < @cutoff and ${condition}`,
      ],
      { after, last, cutoff: cutoff.getTime() },
    );
    after = last;
  }
  return removed;
}
