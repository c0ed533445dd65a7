// AssemblyScript. Counts how each guess of a block splits the candidates: one part for each feedback.

import { BATCH, candidateCount, ROWS, scoreBlock } from './candidates';
import { bitsOf, MASKS, maskCount, VALUES, valueCount } from './feedback';
import { LANES } from './planes';
import { charge } from './work';

/** Feedback values counted in one pass over the rows: as many as the registers hold. */
const GROUP: u32 = 5;

/** The size of each part, by value and then lane: bytes for one batch, and u32 for any number. */
const SIZES = memory.data(65 * 16, 16);
export const WIDE_SIZES = memory.data(65 * 64, 16);

/** The values that each lane has had so far, as masks. */
const SEEN = memory.data(18 * 16, 16);

/**
 * How many parts each lane has in `ROWS`, or in those and the rows last counted, with `hitBits` for all black.
 * Much cheaper than their sizes.
 */
export function countParts(rows: u32, adding: bool): v128 {
  charge(10 + (rows * maskCount) / 2);
  let parts = i8x16.splat(0);
  for (let mask: u32 = 0; mask < maskCount; mask += 3) {
    const at = MASKS + mask * 32;
    const hasThird = mask + 2 < maskCount;
    const seen = SEEN + mask * LANES;
    const kept = i8x16.splat(adding ? -1 : 0);
    let a = v128.and(v128.load(seen), kept);
    let b = v128.and(v128.load(seen, 16), kept);
    let c = v128.and(v128.load(seen, 32), kept);
    for (let row = ROWS, end = ROWS + rows * LANES; row < end; row += LANES) {
      const feedback = v128.load(row);
      a = v128.or(a, bitsOf(feedback, at));
      b = v128.or(b, bitsOf(feedback, at + 32));
      if (hasThird) c = v128.or(c, bitsOf(feedback, at + 64));
    }
    v128.store(seen, a);
    v128.store(seen, b, 16);
    v128.store(seen, c, 32);
    parts = i8x16.add(parts, i8x16.add(i8x16.popcnt(a), i8x16.popcnt(b)));
    if (hasThird) parts = i8x16.add(parts, i8x16.popcnt(c));
  }
  return parts;
}

/**
 * Fills `SIZES` from `ROWS`, and gives those of `lanes` whose parts stand above `cap` by no more than their
 * `overflow` in all. It stops as soon as none is left.
 */
export function sizeParts(rows: u32, lanes: u32, cap: u32, overflow: v128): u32 {
  const caps = i8x16.splat(<i8>cap);
  let over = i8x16.splat(0);
  for (let at: u32 = 0; at < valueCount * LANES && lanes !== 0; at += GROUP * LANES) {
    sizeGroup(rows, at);
    for (let part: u32 = 0; part < GROUP * LANES; part += LANES) {
      over = i8x16.add(over, i8x16.sub_sat_u(v128.load(SIZES + at + part), caps));
    }
    lanes &= i8x16.bitmask(i8x16.le_u(over, overflow));
  }
  return lanes;
}

function sizeGroup(rows: u32, at: u32): void {
  charge(8 + rows + rows / 4);
  const a = v128.load(VALUES + at, 0);
  const b = v128.load(VALUES + at, 16);
  const c = v128.load(VALUES + at, 32);
  const d = v128.load(VALUES + at, 48);
  const e = v128.load(VALUES + at, 64);
  let sizeA = i8x16.splat(0);
  let sizeB = sizeA;
  let sizeC = sizeA;
  let sizeD = sizeA;
  let sizeE = sizeA;
  for (let row = ROWS, end = ROWS + rows * LANES; row < end; row += LANES) {
    const feedback = v128.load(row);
    sizeA = i8x16.sub(sizeA, i8x16.eq(feedback, a));
    sizeB = i8x16.sub(sizeB, i8x16.eq(feedback, b));
    sizeC = i8x16.sub(sizeC, i8x16.eq(feedback, c));
    sizeD = i8x16.sub(sizeD, i8x16.eq(feedback, d));
    sizeE = i8x16.sub(sizeE, i8x16.eq(feedback, e));
  }
  v128.store(SIZES + at, sizeA, 0);
  v128.store(SIZES + at, sizeB, 16);
  v128.store(SIZES + at, sizeC, 32);
  v128.store(SIZES + at, sizeD, 48);
  v128.store(SIZES + at, sizeE, 64);
}

/** Copies `SIZES` to `WIDE_SIZES`, or adds it to them. */
export function widenSizes(adding: bool): void {
  charge(3 * valueCount);
  const kept = i32x4.splat(adding ? -1 : 0);
  for (let value: u32 = 0, count = valueCount; value < count; value++) {
    const bytes = v128.load(SIZES + value * LANES);
    const low = i16x8.extend_low_i8x16_u(bytes);
    const high = i16x8.extend_high_i8x16_u(bytes);
    const at = WIDE_SIZES + value * 64;
    v128.store(at, i32x4.add(v128.and(v128.load(at, 0), kept), i32x4.extend_low_i16x8_u(low)), 0);
    v128.store(at, i32x4.add(v128.and(v128.load(at, 16), kept), i32x4.extend_high_i16x8_u(low)), 16);
    v128.store(at, i32x4.add(v128.and(v128.load(at, 32), kept), i32x4.extend_low_i16x8_u(high)), 32);
    v128.store(at, i32x4.add(v128.and(v128.load(at, 48), kept), i32x4.extend_high_i16x8_u(high)), 48);
  }
}

/** Fills `WIDE_SIZES` for any number of candidates, and gives those of `lanes` with no part above `cap`. */
export function sizePartsInBatches(first: u32, lanes: u32, cap: u32): u32 {
  for (let from: u32 = 0; from < candidateCount && lanes !== 0; from += BATCH) {
    const rows = min(BATCH, candidateCount - from);
    scoreBlock(first, from, rows);
    sizeParts(rows, lanes, BATCH, i8x16.splat(-1));
    widenSizes(from > 0);
    if (from + rows > cap) lanes &= ~lanesAbove(cap);
  }
  return lanes;
}

function lanesAbove(cap: u32): u32 {
  let lanes: u32 = 0;
  for (let at: u32 = 0; at < valueCount * 64; at += 16) {
    lanes |= i32x4.bitmask(i32x4.gt_s(v128.load(WIDE_SIZES + at), i32x4.splat(cap))) << ((at >> 2) & 15);
  }
  return lanes;
}
