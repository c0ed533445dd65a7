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
  const [redraw] = useRedraw();
  list.onchange = redraw;
  return list.matches;
}

/** A function that draws the component again, and the number of times that it has. */
export function useRedraw(): [redraw: () => void, count: number] {
  const [count, redraw] = useReducer<number, void>((count) => count + 1, 0);
  return [redraw, count];
}
