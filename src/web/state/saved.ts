import { useState } from 'preact/hooks';

/** A value that outlives the page. */
export interface Saved<T> {
  read(): T;
  write(value: T): void;
  clear(): void;
}

const PREFIX = 'mastermind.';

/** Stands in where storage is full or forbidden, so that the game still works until the page closes. */
const unsaved = new Map<string, string | null>();

export function saved<T>(name: string, fallback: T): Saved<T> {
  const key = PREFIX + name;
  const store = (text: string | null): void => {
    try {
      if (text === null) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
      unsaved.delete(key);
    } catch {
      unsaved.set(key, text);
    }
  };
  const read = (): T => {
    try {
      return JSON.parse(unsaved.get(key) ?? localStorage.getItem(key) ?? 'null') ?? fallback;
    } catch {
      return fallback;
    }
  };
  return { read, write: (value) => store(JSON.stringify(value)), clear: () => store(null) };
}

export type Update<T> = (change: (value: T) => T) => void;

/** State that is written down at each change, before anything is drawn or sent. */
export function useSaved<T>(place: Omit<Saved<T>, 'clear'>): [T, Update<T>] {
  const [value, setValue] = useState(place.read);
  const update: Update<T> = (change) =>
    setValue((current) => {
      const next = change(current);
      place.write(next);
      return next;
    });
  return [value, update];
}
