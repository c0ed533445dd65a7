import { useLayoutEffect, useMemo, useReducer, useState } from 'preact/hooks';

/** Too short to read a new guess or a result in: a press this soon was meant for what was there before. */
export const MOMENT_MS = 600;

/** Whether this long has passed since the component appeared, or since `subject` last changed. */
export function useElapsed(ms: number, subject = ''): boolean {
  const [elapsedFor, setElapsedFor] = useState<string>();
  useLayoutEffect(() => {
    setElapsedFor(undefined);
    const timer = setTimeout(() => setElapsedFor(subject), ms);
    return () => clearTimeout(timer);
  }, [ms, subject]);
  return elapsedFor === subject;
}

/** Whether a media query holds, drawn again when that changes. */
export function useMedia(query: string): boolean {
  const list = useMemo(() => matchMedia(query), [query]);
  const [, redraw] = useReducer<number, unknown>((count) => count + 1, 0);
  list.onchange = redraw;
  return list.matches;
}
