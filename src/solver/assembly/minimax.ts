// AssemblyScript. A shortcut for rating guesses by their largest parts.
//
// Most guesses lose, and one part that is too large is enough to show it. That part nearly always belongs to one
// of a few likely feedback values, so only those are counted, as each candidate is scored. The few are learnt
// from the blocks that they fail to rule out.

import { candidateCount, feedbackOf, heldAt } from './candidates';
import { VALUES, valueCount } from './feedback';
import { WIDE_SIZES } from './parts';
import { LANES, termBytes } from './planes';
import { charge } from './work';

/** As many as the registers hold. */
const WATCHED_COUNT: u32 = 5;
const WATCHED = memory.data(5 * 16, 16);
let oldest: u32 = 0;

/** Rows between looks at the counts, which are bytes: a cap must leave room for this many more. */
const STRIDE: u32 = 32;
export const HIGHEST_CAP: u32 = 255 - STRIDE;

export function forgetWatched(): void {
  memory.fill(WATCHED, 0xff, WATCHED_COUNT * LANES);
  oldest = 0;
}

/** Those of `lanes` in which no watched value has more than `cap` candidates. */
export function lanesUnderCap(first: u32, lanes: u32, cap: u32): u32 {
  if (termBytes === 16) return inline.always(countWatched(first, lanes, cap, 16));
  if (termBytes === 20) return inline.always(countWatched(first, lanes, cap, 20));
  return countWatched(first, lanes, cap, termBytes);
}

function countWatched(first: u32, lanes: u32, cap: u32, step: u32): u32 {
  const a = v128.load(WATCHED, 0);
  const b = v128.load(WATCHED, 16);
  const c = v128.load(WATCHED, 32);
  const d = v128.load(WATCHED, 48);
  const e = v128.load(WATCHED, 64);
  let sizeA = i8x16.splat(0);
  let sizeB = sizeA;
  let sizeC = sizeA;
  let sizeD = sizeA;
  let sizeE = sizeA;
  const end = heldAt + candidateCount * step;
  let terms = heldAt;
  while (terms < end && lanes !== 0) {
    for (const pause = min(end, terms + STRIDE * step); terms < pause; terms += step) {
      const feedback = inline.always(feedbackOf(terms, first, step));
      sizeA = i8x16.sub(sizeA, i8x16.eq(feedback, a));
      sizeB = i8x16.sub(sizeB, i8x16.eq(feedback, b));
      sizeC = i8x16.sub(sizeC, i8x16.eq(feedback, c));
      sizeD = i8x16.sub(sizeD, i8x16.eq(feedback, d));
      sizeE = i8x16.sub(sizeE, i8x16.eq(feedback, e));
    }
    const largest = i8x16.max_u(i8x16.max_u(i8x16.max_u(sizeA, sizeB), i8x16.max_u(sizeC, sizeD)), sizeE);
    lanes &= i8x16.bitmask(i8x16.le_u(largest, i8x16.splat(<i8>cap)));
  }
  charge(15 + <u32>(terms - heldAt) / 6);
  return lanes;
}

/** Watches the largest part, by `WIDE_SIZES`, of each of the lanes that is over the cap. */
export function watchLargest(lanes: u32, cap: u32): void {
  for (let rest = lanes; rest !== 0; rest &= rest - 1) {
    charge(2 * valueCount);
    let largest = cap;
    let value: u8 = 0;
    for (let place: u32 = 0; place < valueCount; place++) {
      const size = load<u32>(WIDE_SIZES + place * 64 + ctz(rest) * 4);
      value = select(load<u8>(VALUES + place * LANES), value, size > largest);
      largest = max(largest, size);
    }
    if (largest === cap || isWatched(value)) continue;
    v128.store(WATCHED + oldest * LANES, i8x16.splat(value));
    oldest = (oldest + 1) % WATCHED_COUNT;
  }
}

function isWatched(value: u8): bool {
  for (let slot: u32 = 0; slot < WATCHED_COUNT; slot++)
    if (load<u8>(WATCHED + slot * LANES) === value) return true;
  return false;
}
