// AssemblyScript. Counts how each guess of a block splits the candidates: one part for each feedback.

import { BATCH, candidateCount, ROWS, scoreBlock } from './candidates';
import { LANES, pegs } from './planes';
import { charge } from './work';

/** Feedback values counted in one pass over the rows: as many as the registers hold. */
const GROUP: u32 = 5;
const MOST_VALUES = 65;

/** Every feedback value, in all 16 lanes; all black is the last. */
const VALUES = memory.data(MOST_VALUES * 16, 16);
export let valueCount: u32 = 0;

/** The size of each part, by value and then lane: bytes for one batch, and u32 for any number. */
const SIZES = memory.data(MOST_VALUES * 16, 16);
export const WIDE_SIZES = memory.data(MOST_VALUES * 64, 16);

/** Three tables of 16 that give each feedback value below 32 a bit of its own, and all black two. */
const BITS = memory.data(48, 16);

export function listValues(): void {
  memory.fill(VALUES, 0xff, MOST_VALUES * LANES);
  memory.fill(BITS, 0, 48);
  valueCount = 0;
  let highBit: u32 = 0;
  for (let black: u32 = 0; black <= pegs; black++) {
    for (let matches = black; matches <= (black === pegs - 1 ? black : pegs); matches++) {
      const value = black * pegs + matches;
      v128.store(VALUES + valueCount++ * LANES, i8x16.splat(<i8>value));
      const bits = black === pegs ? 3 : 1;
      if (value < 16) store<u8>(BITS + (value >> 3) * 16 + value, bits << (value & 7));
      else if (value < 32) store<u8>(BITS + 16 + value, bits << highBit++);
    }
  }
}

/** Whether `BITS` has room for every value. */
export function canCountPartsQuickly(): bool {
  return pegs <= 5;
}

/** How many parts each lane has in `ROWS`, all black counting twice. Much cheaper than their sizes. */
export function countParts(rows: u32): v128 {
  charge(10 + rows + rows / 2);
  const lowBits = v128.load(BITS);
  const middleBits = v128.load(BITS, 16);
  const highBits = v128.load(BITS, 32);
  const sixteen = i8x16.splat(16);
  let low = i8x16.splat(0);
  let middle = low;
  let high = low;
  for (let row = ROWS, end = ROWS + rows * LANES; row < end; row += LANES) {
    const feedback = v128.load(row);
    low = v128.or(low, i8x16.swizzle(lowBits, feedback));
    middle = v128.or(middle, i8x16.swizzle(middleBits, feedback));
    high = v128.or(high, i8x16.swizzle(highBits, i8x16.sub(feedback, sixteen)));
  }
  return i8x16.add(i8x16.add(i8x16.popcnt(low), i8x16.popcnt(middle)), i8x16.popcnt(high));
}

/**
 * Fills `SIZES` from `ROWS`, and gives those of `lanes` whose parts stand above `roof` by no more than their
 * `spill` in all. It stops as soon as none is left.
 */
export function sizeParts(rows: u32, lanes: u32, roof: u32, spill: v128): u32 {
  const roofs = i8x16.splat(<i8>roof);
  let spilt = i8x16.splat(0);
  for (let at: u32 = 0; at < valueCount * LANES && lanes !== 0; at += GROUP * LANES) {
    sizeGroup(rows, at);
    for (let part: u32 = 0; part < GROUP * LANES; part += LANES) {
      spilt = i8x16.add(spilt, i8x16.sub_sat_u(v128.load(SIZES + at + part), roofs));
    }
    lanes &= i8x16.bitmask(i8x16.le_u(spilt, spill));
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

/** Fills `WIDE_SIZES` for any number of candidates, and gives those of `lanes` with no part above `roof`. */
export function sizePartsInBatches(first: u32, lanes: u32, roof: u32): u32 {
  for (let from: u32 = 0; from < candidateCount && lanes !== 0; from += BATCH) {
    const rows = min(BATCH, candidateCount - from);
    scoreBlock(first, from, rows);
    sizeParts(rows, lanes, BATCH, i8x16.splat(-1));
    widenSizes(from > 0);
    if (from + rows > roof) lanes &= ~lanesAbove(roof);
  }
  return lanes;
}

function lanesAbove(roof: u32): u32 {
  let lanes: u32 = 0;
  for (let at: u32 = 0; at < valueCount * 64; at += 16) {
    lanes |= i32x4.bitmask(i32x4.gt_s(v128.load(WIDE_SIZES + at), i32x4.splat(roof))) << ((at >> 2) & 15);
  }
  return lanes;
}
