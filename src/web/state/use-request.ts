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

    const attempt = async (pause: number): Promise<void> => {
      try {
        const data = await ask(signal);
        if (signal.aborted) return;
        setOutcome({ key, data });
        onAnswer?.(data);
      } catch (error) {
        if (signal.aborted) return;
        const trouble = Trouble.from(error);
        setOutcome({ key, trouble });
        if (!trouble.mayPass) return;
        const longer = Math.min(2 * pause, LONGEST_PAUSE_MS);
        timer = window.setTimeout(() => attempt(longer), Math.max(pause, trouble.retryAfterMs));
        addEventListener('online', retry, { signal });
      }
    };
    void attempt(FIRST_PAUSE_MS);

    return () => {
      controller.abort();
      clearTimeout(timer);
      setOutcome(undefined);
    };
  }, [key, retries]);

  const current = outcome?.key === key ? outcome : undefined;
  return { data: current?.data, trouble: current?.trouble, waiting: key !== null && !current, retry };
}
