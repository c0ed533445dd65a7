import { useState } from 'preact/hooks';
import type { Listing } from '../api/types.js';
import { type Store, useStore } from './store.js';
import { type Request, useRequest } from './use-request.js';

export interface Pages<T> {
  /** Undefined until the first page has come. */
  items?: T[];
  request: Request<unknown>;
  /** Only while there is another page. */
  more?(): void;
}

/** A list that is fetched a page at a time. `wanted` counts the pages, and can outlive the screen. */
export function usePages<T>(
  wanted: Store<number>,
  fetchPage: (cursor?: string) => Promise<Listing<T>>,
): Pages<T> {
  const [pages, setPages] = useState<Listing<T>[]>([]);
  const next = pages.at(-1)?.nextCursor;
  const request = useRequest(
    pages.length < useStore(wanted) && next !== null ? (next ?? 'newest') : null,
    () => fetchPage(next ?? undefined),
    (page) => setPages([...pages, page]),
  );
  return {
    items: pages.length > 0 ? pages.flatMap((page) => page.items) : undefined,
    request,
    more: next ? () => wanted.update(() => pages.length + 1) : undefined,
  };
}
