import { useLayoutEffect, useState } from 'preact/hooks';
import { onShown } from './store.js';
import { type Request, useRequest } from './use-request.js';

const INTERVAL_MS = 10_000;

/** A request whose answer goes stale: it is made again now and then while the page is in view, and the last answer stays meanwhile. */
export function usePolling<T>(ask: () => Promise<T>): Request<T> {
  const [data, setData] = useState<T>();
  const request = useRequest('poll', ask, setData);
  const isAnswered = request.data !== undefined;
  useLayoutEffect(() => {
    if (!isAnswered) return;
    const timer = setTimeout(() => document.hidden || request.retry(), INTERVAL_MS);
    return () => clearTimeout(timer);
  }, [request.data]);
  useLayoutEffect(() => onShown(request.retry), []);
  return { ...request, data, waiting: request.waiting && data === undefined };
}
