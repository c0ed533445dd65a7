import { useLayoutEffect, useState } from 'preact/hooks';
import { Trouble } from '../api/trouble.js';

export interface Request<T> {
  data?: T;
  trouble?: Trouble;
  waiting: boolean;
  retry(): void;
}

interface Outcome<T> {
  key: string;
  data?: T;
  trouble?: Trouble;
}

const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 15_000;

/**
 * Asks again whenever `key` changes, and not at all while it is null. An answer to an older key is never shown.
 * Trouble that may pass is shown, and the request repeated until it does.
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
    const fail = (trouble: Trouble, pause: number): void => {
      if (signal.aborted) return;
      setOutcome({ key, trouble });
      if (!trouble.mayPass) return;
      const longer = Math.min(2 * pause, LONGEST_PAUSE_MS);
      timer = window.setTimeout(() => attempt(longer), Math.max(pause, trouble.retryAfterMs));
      addEventListener('online', retry, { signal });
    };
    const attempt = (pause: number): void => {
      ask(signal).then(succeed, (error) => fail(Trouble.from(error), pause));
    };
    attempt(FIRST_PAUSE_MS);

    return () => {
      controller.abort();
      clearTimeout(timer);
      setOutcome(undefined);
    };
  }, [key, retries]);

  const current = outcome?.key === key ? outcome : undefined;
  return { data: current?.data, trouble: current?.trouble, waiting: key !== null && !current, retry };
}
