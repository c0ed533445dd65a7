import { useLayoutEffect, useState } from 'preact/hooks';
import { ApiError } from '../api/error.js';

export interface Request<T> {
  data?: T;
  error?: ApiError;
  waiting: boolean;
  retry(): void;
}

interface Outcome<T> {
  key: string;
  data?: T;
  error?: ApiError;
}

/**
 * Asks again whenever `key` changes, and not at all while it is null. An answer to an older key is never shown.
 * An error that may pass is shown, and the request repeated until it does.
 */
export function useRequest<T>(
  key: string | null,
  ask: (signal: AbortSignal) => Promise<T>,
  onAnswer?: (data: T) => void,
): Request<T> {
  const [outcome, setOutcome] = useState<Outcome<T>>();
  const [retries, setRetries] = useState(0);
  const retry = (): void => setRetries((count) => count + 1);

  useLayoutEffect(() => {
    if (key === null) return;
    const controller = new AbortController();
    const { signal } = controller;
    let timer: number | undefined;

    const succeed = (data: T): void => {
      if (signal.aborted) return;
      setOutcome({ key, data });
      onAnswer?.(data);
    };
    const fail = (error: ApiError, failures: number): void => {
      if (signal.aborted) return;
      setOutcome({ key, error });
      if (!error.mayPass) return;
      timer = window.setTimeout(() => attempt(failures + 1), error.pauseAfter(failures));
      addEventListener('online', retry, { signal });
    };
    const attempt = (failures: number): void => {
      ask(signal).then(succeed, (error) => fail(ApiError.from(error), failures));
    };
    attempt(0);

    return () => {
      controller.abort();
      clearTimeout(timer);
      setOutcome(undefined);
    };
  }, [key, retries]);

  const current = outcome?.key === key ? outcome : undefined;
  return { data: current?.data, error: current?.error, waiting: key !== null && !current, retry };
}
