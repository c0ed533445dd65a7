import { useMemo, useReducer } from 'preact/hooks';

/** Whether a media query holds, drawn again when that changes. */
export function useMedia(query: string): boolean {
  const list = useMemo(() => matchMedia(query), [query]);
  const [, redraw] = useReducer<number, unknown>((count) => count + 1, 0);
  list.onchange = redraw;
  return list.matches;
}
