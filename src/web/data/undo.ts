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

export function isSame<T>(one: T, other: T): boolean {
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
