import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import './page.js';
import { ApiError } from '../../src/web/data/error.js';
import { fetchMatch } from '../../src/web/data/matches-api.js';
import { watchMatch } from '../../src/web/screens/match/watch.js';

vi.mock('../../src/web/data/matches-api.js');
vi.stubGlobal('document', { hidden: false });
beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const MATCH = { id: 'm', version: 7, next: 'wait' };
const problem = (name, retryAfter?) => new ApiError({ type: `/problems/${name}`, detail: name }, retryAfter);

/** A minute of watching a server that answers at once: the seconds at which it was asked, and the errors shown. */
async function watch(answer: (after?: number) => object) {
  const start = Date.now();
  const seen = { reads: [], waits: [], errors: new Set() };
  vi.mocked(fetchMatch).mockImplementation(async (_id, _signal, after) => {
    seen[after === undefined ? 'reads' : 'waits'].push((Date.now() - start) / 1000);
    const result = answer(after);
    if (result instanceof Error) throw result;
    return result;
  });
  const controller = new AbortController();
  const watching = watchMatch('m', controller.signal, (error) => error && seen.errors.add(error.message));
  await vi.advanceTimersByTimeAsync(59_999);
  controller.abort();
  await watching;
  return { ...seen, errors: [...seen.errors] };
}

test('a server that is down is asked less and less often', async () => {
  expect(await watch(() => new TypeError('Failed to fetch'))).toEqual({
    reads: [0, 1, 3, 7, 15, 30, 45],
    waits: [],
    errors: ['The server cannot be reached.'],
  });
});

test('where waits are refused the match is still read, no sooner than Retry-After, and nobody is alarmed', async () => {
  const times = [0, 5, 10, 15, 23, 38, 53];
  expect(await watch((after) => (after ? problem('unavailable', 5) : MATCH))).toEqual({
    reads: times,
    waits: times,
    errors: [],
  });
});

test('a wait that is answered at once with no news is made once a second', async () => {
  expect((await watch(() => MATCH)).waits).toHaveLength(60);
});

test.each([
  ['is over', { ...MATCH, next: 'nothing' }, []],
  ['is gone', problem('not-found'), ['not-found']],
])('a match that %s is not asked for again', async (_, answer, errors) => {
  expect(await watch(() => answer)).toEqual({ reads: [0], waits: [], errors });
});
