import { expect, it, vi } from 'vitest';
import { Waiters } from '../../src/service/waiters.js';

/** Longer than a test may take, so that only what is under test can end a wait. */
const FOR_EVER = 1e6;

function setUp(limit?: number) {
  const stored = new Map([
    ['a', 1],
    ['b', 1],
  ]);
  const versions = vi.fn(async () => new Map(stored));
  const stopping = new AbortController();
  const waiters = new Waiters({ versions }, stopping.signal, limit);
  const wait = (id, signal?) => waiters.wait(id, 1, FOR_EVER, signal, async () => stored.get(id));
  return { stored, versions, stopping, waiters, wait };
}

it('wakes only those who wait for that match', async () => {
  const { waiters, wait, stopping } = setUp();
  const [first, second] = [wait('a'), wait('b')];
  waiters.changed('a', 2);
  waiters.changed('b', 1);
  await first;
  expect(waiters.count).toBe(1);
  stopping.abort();
  await second;
  expect(waiters.count).toBe(0);
});

it('misses no move made while it reads the match', async () => {
  const { waiters, versions } = setUp();
  await waiters.wait('a', 1, FOR_EVER, undefined, async () => {
    waiters.changed('a', 2);
    return 1;
  });
  expect(versions).not.toHaveBeenCalled();
});

it("finds another replica's move, and a deletion, with one query for all, after an outage too", async () => {
  const { stored, versions, wait } = setUp();
  versions.mockRejectedValueOnce(new Error('down'));
  const waits = [wait('a'), wait('a'), wait('b')];
  stored.set('a', 2).delete('b');
  await Promise.all(waits);
  expect(versions.mock.calls).toEqual([[['a', 'b']], [['a', 'b']]]);
});

it('refuses past its limit, and frees the place of a client that goes', async () => {
  const { stored, waiters, wait } = setUp(1);
  const client = new AbortController();
  const first = wait('a', client.signal);
  await expect(wait('b')).rejects.toMatchObject({ refusal: { kind: 'unavailable' } });
  stored.set('b', 2);
  await wait('b');
  client.abort();
  await first;
  expect(waiters.count).toBe(0);
});
