import { useState } from 'preact/hooks';
import { randomKey } from '../api/client.js';
import { type Request, useRequest } from './use-request.js';

export interface Action<T> extends Request<T> {
  /** `ask` is repeated like any request, always with the same idempotency key. */
  run(ask: (key: string) => Promise<T>): void;
}

/** A request that a press sets off. A second press while it is under way makes no second one. */
export function useAction<T>(onAnswer?: (data: T) => void): Action<T> {
  const [order, setOrder] = useState<{ key: string; ask(key: string): Promise<T> }>();
  const request = useRequest(order?.key ?? null, () => order?.ask(order.key) ?? Promise.reject(), onAnswer);
  return {
    ...request,
    run(ask) {
      if (!request.waiting) setOrder({ key: randomKey(), ask });
    },
  };
}
