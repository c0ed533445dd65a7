import type { VNode } from 'preact';
import { type Side, secondsLeft } from '../../../client/endings.js';
import { showCountdown } from '../../../client/time.js';
import type { Match } from '../../../client/types.js';
import { useClock } from '../../data/clock.js';
import './clock.css';

/** From here on a clock is drawn to catch the eye. */
const SHORT_SECONDS = 30;

/** A player's time for their move. Nothing is drawn while their clock stands. */
export function Clock({ match, side }: { match: Match; side: Side }): VNode | null {
  const seconds = useClock((now) => secondsLeft(match, side, now));
  if (seconds === undefined) return null;
  return (
    <span class={`clock ${seconds <= SHORT_SECONDS ? 'short' : ''}`} role="timer">
      {showCountdown(seconds)}
      <span class="unseen"> left</span>
    </span>
  );
}
