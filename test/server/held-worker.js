// Stands in for the solver in the pool's tests. A call with `hold` lasts until that file exists.
import { existsSync, writeFileSync } from 'node:fs';
import { threadId } from 'node:worker_threads';

let count = 0;

export function work(call) {
  const { hold, crash, bug } = JSON.parse(call).request;
  if (crash) process.exit(1);
  if (bug) return new TypeError(bug);
  if (hold) writeFileSync(`${hold}.started`, '');
  while (hold && !existsSync(hold)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
  return JSON.stringify({ answer: { threadId, count: ++count } });
}
