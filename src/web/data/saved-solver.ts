import { CLASSIC } from '../../core/board.js';
import { type SolverState, solverState } from './solver-state.js';
import { type Change, localStore, type Update } from './store.js';

export interface Undoable<T> {
  /** Oldest first. */
  readonly past: readonly T[];
  readonly present: T;
  /** What was undone, the next to redo first. */
  readonly future: readonly T[];
}

/** Each state is saved whole. */
const KEPT = 200;

export function undoable<T>(present: T): Undoable<T> {
  return { past: [], present, future: [] };
}

function isSame<T>(one: T, other: T): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** An action that changes nothing is not recorded. */
export function record<T>(history: Undoable<T>, next: T): Undoable<T> {
  if (isSame(next, history.present)) return history;
  return { past: [...history.past, history.present].slice(-KEPT), present: next, future: [] };
}

export function undo<T>(history: Undoable<T>): Undoable<T> {
  const { past, present, future } = history;
  if (past.length === 0) return history;
  return { past: past.slice(0, -1), present: past[past.length - 1], future: [present, ...future] };
}

export function redo<T>(history: Undoable<T>): Undoable<T> {
  const { past, present, future } = history;
  if (future.length === 0) return history;
  return { past: [...past, present], present: future[0], future: future.slice(1) };
}

export const savedSolver = localStore('solver', undoable(solverState(CLASSIC)));

/** Every action on the solver's screen goes through here, and so can be undone. */
export const updateSolver: Update<SolverState> = (action) =>
  savedSolver.update((history) => act(history, action));

/** Once an earlier row is saved or removed, its opening and all that was done to it are one step. */
export function act(history: Undoable<SolverState>, action: Change<SolverState>): Undoable<SolverState> {
  const { past, present } = history;
  const next = action(present);
  // To open a row or a guess of one's own commits to nothing, so what was undone can still be redone.
  if (isSame(withoutEdits(next), withoutEdits(present)))
    return { ...record(history, next), future: history.future };
  const isRowChanged = present.editing !== null && !isSame(next.turns, present.turns);
  if (!isRowChanged) return record(history, next);
  const opened = past.findLastIndex(({ editing }) => editing === null);
  const before = { ...present, editing: null };
  return record({ ...history, past: past.slice(0, Math.max(0, opened)), present: before }, next);
}

function withoutEdits(state: SolverState): SolverState {
  return { ...state, editing: null, next: { ...state.next, draft: null } };
}
