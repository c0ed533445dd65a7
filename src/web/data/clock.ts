import { useEffect, useReducer, useState } from 'preact/hooks';
import { clockOffset } from '../../client/time.js';
import { dayOf } from '../../core/daily.js';
import { memoryStore, onShown, useStore } from './store.js';

const DAY_MS = 24 * 60 * 60 * 1000;

/** How far the server's clock is ahead of this device's, which may be set to anything. */
const offset = memoryStore<number | undefined>(undefined);

export function learnTime(response: Response): void {
  offset.update((known) => clockOffset(response, known));
}

/** The server's time. Until it has answered, the device's. */
function now(): number {
  return Date.now() + (offset.get() ?? 0);
}

/** Often enough that a countdown skips no second. */
const TICK_MS = 250;

/** What `read` makes of the server's time, drawn again whenever that comes out otherwise. */
export function useClock<T extends string | number | boolean | undefined>(read: (now: number) => T): T {
  const [, redraw] = useReducer<number, unknown>((count) => count + 1, 0);
  const value = read(now());
  useEffect(() => {
    const timer = setInterval(() => read(now()) !== value && redraw(null), TICK_MS);
    return () => clearInterval(timer);
  });
  return value;
}

/** The server's UTC day, as YYYY-MM-DD. */
export function today(): string {
  return dayOf(new Date(now()));
}

/** `today`, drawn again at midnight. */
export function useToday(): string {
  const ahead = useStore(offset) ?? 0;
  const [checkedAt, setCheckedAt] = useState(0);
  const check = (): void => setCheckedAt(Date.now());
  useEffect(() => onShown(check), []);
  useEffect(() => {
    const timer = setTimeout(check, DAY_MS - ((Date.now() + ahead) % DAY_MS));
    return () => clearTimeout(timer);
  }, [ahead, checkedAt]);
  return today();
}
