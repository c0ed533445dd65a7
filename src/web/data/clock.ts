import { useEffect, useState } from 'preact/hooks';
import { dayOf } from '../../core/daily.js';
import { memoryStore, onShown, useStore } from './store.js';

const DAY_MS = 24 * 60 * 60 * 1000;

/** How far the server's clock is ahead of this device's, which may be set to anything. */
const offset = memoryStore(0);

export function learnTime({ headers }: Response): void {
  const time = Date.parse(headers.get('Date') ?? '');
  if (time) offset.update(() => time - Date.now());
}

/** The server's UTC day, as YYYY-MM-DD. Until it has answered, the device's. */
export function today(): string {
  return dayOf(new Date(Date.now() + offset.get()));
}

/** `today`, drawn again at midnight. */
export function useToday(): string {
  const ahead = useStore(offset);
  const [checkedAt, setCheckedAt] = useState(0);
  const check = (): void => setCheckedAt(Date.now());
  useEffect(() => onShown(check), []);
  useEffect(() => {
    const timer = setTimeout(check, DAY_MS - ((Date.now() + ahead) % DAY_MS));
    return () => clearTimeout(timer);
  }, [ahead, checkedAt]);
  return today();
}
