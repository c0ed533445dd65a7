import './page.js';
import { expect, test, vi } from 'vitest';
import { ApiError } from '../../src/client/error.js';
import { startOutbox } from '../../src/web/data/outbox.js';
import { memoryStore } from '../../src/web/data/store.js';

vi.stubGlobal('document', { hidden: false });

test('a failed call is sent again and again, and a fault of the page is not', async () => {
  vi.useFakeTimers();
  const outage = vi.fn().mockRejectedValue(new ApiError({ kind: 'outage', status: 502 }));
  const bug = vi.fn().mockRejectedValue(new TypeError('x is undefined'));
  const deliveries = [outage, bug].map((run, line) => ({ id: `${line}`, step: 'first', run }));
  startOutbox({ store: memoryStore(null), deliveries: () => deliveries });
  await vi.advanceTimersByTimeAsync(60_000);
  expect(outage.mock.calls.length).toBeGreaterThan(5);
  expect(bug).toHaveBeenCalledTimes(1);
  vi.useRealTimers();
});
