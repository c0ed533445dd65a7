import { expect, onTestFinished, test, vi } from 'vitest';
import { clockOffset, describeDuration, showCountdown } from '../../src/client/time.js';

test.each([
  [5, '5 seconds', '0:05'],
  [90, '1 minute and 30 seconds', '1:30'],
  [3599, '59 minutes and 59 seconds', '59:59'],
  [3600, '1 hour', '1h 0m'],
  [90_001, '1 day, 1 hour and 1 second', '1d 1h'],
  [1_209_600, '14 days', '14d 0h'],
])('%i seconds are %s, or %s on a clock', (seconds, words, clock) => {
  expect([describeDuration(seconds), showCountdown(seconds)]).toEqual([words, clock]);
});

test("the server's time does not jump back with a header's rounding, but follows a clock that is set", () => {
  vi.useFakeTimers({ now: 10_400 });
  onTestFinished(() => void vi.useRealTimers());
  const answer = new Response(null, { headers: { Date: new Date(70_000).toUTCString() } });
  const known = [undefined, 59_000, 60_000, 90_000];
  expect(known.map((offset) => clockOffset(answer, offset))).toEqual([59_600, 59_600, 60_000, 59_600]);
  expect(clockOffset(new Response(), 7)).toBe(7);
});
