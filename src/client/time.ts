// Deadlines go by the server's clock, as the user's own may be set to anything.

import { counted, listed } from '../core/words.js';

/** A `Date` header drops the fraction of its second, and takes a moment to arrive. */
const HEADER_LAG_MS = 2000;

/**
 * How far the server's clock is ahead of this one, in milliseconds, given an answer and what was `known` before.
 * A header is never early, so of two readings that nearly agree the later is kept, and a countdown does not jump back.
 */
export function clockOffset({ headers }: Response, known?: number): number | undefined {
  const offset = Date.parse(headers.get('Date') ?? '') - Date.now();
  if (Number.isNaN(offset)) return known;
  return known !== undefined && offset < known && known - offset < HEADER_LAG_MS ? known : offset;
}

/** The server's time, as far as its answers have told it. Until the first, this device's. */
export class ServerClock {
  #offset: number | undefined;
  readonly now = (): number => Date.now() + (this.#offset ?? 0);
  readonly learn = (response: Response): void => {
    this.#offset = clockOffset(response, this.#offset);
  };
}

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
  ['second', 1],
] as const;

function inUnits(seconds: number): number[] {
  return UNITS.map(([, size], index) => Math.floor((seconds % (UNITS[index - 1]?.[1] ?? Infinity)) / size));
}

/** "3 days", or "1 minute and 30 seconds". */
export function describeDuration(seconds: number): string {
  return listed(inUnits(seconds).flatMap((count, index) => (count ? counted(count, UNITS[index][0]) : [])));
}

/** As a clock shows it: "2d 23h", "5h 12m" or "1:59". */
export function showCountdown(total: number): string {
  const [days, hours, minutes, seconds] = inUnits(total);
  if (days) return `${days}d ${hours}h`;
  return hours ? `${hours}h ${minutes}m` : `${minutes}:${String(seconds).padStart(2, '0')}`;
}
