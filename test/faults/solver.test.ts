import { readdirSync } from 'node:fs';
import { getPriority } from 'node:os';
import { expect, test } from 'vitest';
import { serverOn, until } from './client.js';

test('with its one thread evaluating and the queue full, the server plays on, and drops the work when clients go', async () => {
  const { url, pid, call, stop } = await serverOn(':memory:', { SOLVER_THREADS: '1' });
  const places = async () =>
    Number(/places\{kind="evaluation"\} (\d+)/.exec(await (await fetch(`${url}/metrics`)).text())?.[1]);
  const clients = new AbortController();
  let refusal: Response | undefined;
  let count = 0;
  async function keepEvaluating() {
    while (!refusal) {
      const body = JSON.stringify({ pegs: 5, colors: 8, strategy: 'entropy', seed: count++ });
      const signal = AbortSignal.any([clients.signal]);
      const response = await fetch(`${url}/solver/evaluations`, { method: 'POST', body, signal });
      await response.arrayBuffer();
      if (response.status === 503) refusal = response;
    }
  }
  const flood = Promise.allSettled(Array.from({ length: 20 }, keepEvaluating));
  await until(() => refusal !== undefined);
  expect(refusal?.headers.get('Retry-After')).toBe('1');

  const { id } = (await call('POST', '/games', { mode: 'adversarial' })).body;
  expect((await call('POST', `/games/${id}/guesses`, { guess: '1122' })).status).toBe(201);
  expect((await call('POST', `/games/${id}/hints`)).status).toBe(200);
  expect(await places()).toBeGreaterThan(0);

  // The evaluating thread, and no other, has lowered its priority.
  const lowered = () =>
    readdirSync(`/proc/${pid}/task`).filter((task) => getPriority(Number(task)) > getPriority());
  await until(() => lowered().length > 0);
  expect(lowered()).toHaveLength(1);
  expect(getPriority(pid)).toBe(getPriority());

  clients.abort();
  await flood;
  await until(async () => (await places()) === 0);
  expect(await stop()).toBe(0);
});
