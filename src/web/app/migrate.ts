import type { Board } from '../../core/board.js';
import type { History } from '../../core/history.js';
import type { PendingAction, PlayState } from '../data/play-state.js';
import { savedGames } from '../data/saved-games.js';
import { record, savedSolver } from '../data/saved-solver.js';
import { type Entry, type SolverState, solverState } from '../data/solver-state.js';
import { type PageStore, STORAGE_PREFIX } from '../data/store.js';

type PlayStateV1 = Omit<PlayState, 'key' | 'pending' | 'unplayed'> & {
  key: number;
  errands: PendingAction[];
};
type SolverStateV1 = Omit<Entry, 'typed'> & { board: Board; turns: History; row: number };

/** Brings over what storage format 1 kept. A tab that was left open may write that format again, so nothing is replaced. */
export function migrateStorage(): void {
  migrate('tables', 'games', savedGames, (games, old: PlayStateV1[]) => {
    const known = games.flatMap(({ key, game }) => [key, game?.id ?? key]);
    const added = old.map(upgradeGame).filter(({ key, game }) => !known.includes(game?.id ?? key));
    return [...games, ...added.filter(({ key }) => !known.includes(key))];
  });
  migrate('sheet', 'solver', savedSolver, (history, old: SolverStateV1) =>
    record(history, upgradeSolver(old)),
  );
}

function migrate<Old, New>(
  from: string,
  to: string,
  store: PageStore<New>,
  merge: (value: New, old: Old) => New,
): void {
  try {
    const text = localStorage.getItem(STORAGE_PREFIX + from);
    if (text === null) return;
    // Not through the store, which hides a failed write: the old value may go only once the new one is safe.
    localStorage.setItem(STORAGE_PREFIX + to, JSON.stringify(merge(store.get(), JSON.parse(text))));
    localStorage.removeItem(STORAGE_PREFIX + from);
  } catch {
    // Storage is forbidden or full, or the value is unreadable. It stays for another visit.
  }
}

function upgradeGame({ key, errands, ...rest }: PlayStateV1): PlayState {
  return { ...rest, key: `saved-before-v2-${key}`, pending: errands, unplayed: [] };
}

function upgradeSolver({ board, turns, row, guess, feedback, draft }: SolverStateV1): SolverState {
  const entry = { guess, feedback, typed: '', draft };
  if (row === turns.length) return solverState(board, turns, entry);
  return { ...solverState(board, turns), editing: { row, entry } };
}
