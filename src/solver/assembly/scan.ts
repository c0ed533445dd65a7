// AssemblyScript. The hot loop: runs through the guesses until some are rated below a ceiling.

import { BATCH, candidateCount, scoreBlock, setCandidateLanes } from './candidates';
import { setHitBits, valueCount } from './feedback';
import { countParts, sizeParts, sizePartsInBatches, WIDE_SIZES, widenSizes } from './parts';
import { colors, fillBlock, firstLanes, guessCount, LANES, pegs, spareBlock } from './planes';
import { lanesWithoutLowerTwin } from './twins';
import { charge } from './work';

/** What `scan` found: the rating (f64) of each lane, then a u32 with the lanes that passed. */
export const FOUND = memory.data(16 * 8 + 4, 8);
const PASSED = 16 * 8;

let weightsAt: usize = 0;
let hitBonus: f64 = 0;
let ceiling: f64 = 0;
let leastParts: i32 = 0;
let cap: u32 = 0;
let overflow: u32 = 0;

/** A rating is the sum of the parts' weights (an f64 a size), or with no weights the largest size. */
export function rateBy(weights: usize, bonus: f64): void {
  weightsAt = weights;
  hitBonus = bonus;
  setHitBits(2);
}

/** The last three are the `Cutoffs` of ../kernel/measure.ts. */
export function setCutoffs(newCeiling: f64, newLeastParts: i32, newCap: u32, newOverflow: u32): void {
  ceiling = newCeiling;
  leastParts = max(-255, min(newLeastParts, 255));
  cap = newCap;
  overflow = min(newOverflow, BATCH);
}

/**
 * Gives the first guess of the first block, from `from` (a multiple of 16) on, in which some guess is rated below
 * the ceiling; or −1 if there is none.
 */
export function scan(from: u32): i32 {
  for (let first = from; first < guessCount; first += LANES)
    if (inline.always(rateBlock(first, guessCount - first))) return first;
  return -1;
}

/** Likewise with only the candidates as guesses, counted by their places among those held. */
export function scanCandidates(from: u32): i32 {
  for (let first = from; first < candidateCount; first += LANES) {
    charge(60 + 5 * pegs * colors);
    setCandidateLanes(first);
    fillBlock(spareBlock);
    if (rateBlock(spareBlock, candidateCount - first)) return first;
  }
  return -1;
}

function rateBlock(first: u32, count: u32): bool {
  let lanes = firstLanes(count) & lanesWithoutLowerTwin(first);
  if (lanes !== 0) lanes = sizeHopefulLanes(first, lanes);
  if (lanes === 0) return false;
  lanes = rateLanes(lanes);
  store<u32>(FOUND, lanes, PASSED);
  return lanes !== 0;
}

function sizeHopefulLanes(first: u32, lanes: u32): u32 {
  const rows = candidateCount;
  if (rows > BATCH) return sizePartsInBatches(first, lanes, overflow === 0 ? cap : rows);
  scoreBlock(first, 0, rows);
  let allowed = i8x16.splat(<i8>overflow);
  if (leastParts + <i32>overflow > 0) {
    const parts = i8x16.add_sat_u(countParts(rows, false), i8x16.splat(<i8>max(0, -leastParts)));
    const least = i8x16.splat(<i8>max(0, leastParts));
    lanes &= i8x16.bitmask(i8x16.ge_u(parts, least));
    allowed = i8x16.min_u(allowed, i8x16.sub_sat_u(parts, least));
  }
  if (lanes !== 0) lanes = sizeParts(rows, lanes, min(cap, BATCH), allowed);
  if (lanes !== 0) widenSizes(false);
  return lanes;
}

function rateLanes(lanes: u32): u32 {
  let passed: u32 = 0;
  for (let lane: u32 = 0; lane < LANES; lane += 4) {
    if (((lanes >> lane) & 15) === 0) continue;
    charge(10 + 3 * valueCount);
    const sizes = WIDE_SIZES + lane * 4;
    const ratings = FOUND + lane * 8;
    if (weightsAt === 0) largestOfFour(sizes, ratings);
    else weighFour(sizes, ratings);
    const hits = v128.load(sizes + (valueCount - 1) * 64);
    passed |= settleTwo(ratings, hits) << lane;
    passed |= settleTwo(ratings + 16, i32x4.shuffle(hits, hits, 2, 3, 2, 3)) << (lane + 2);
  }
  return passed & lanes;
}

/** Takes the bonus off two ratings where the guess is a hit, and says which of them are below the ceiling. */
function settleTwo(ratings: usize, hits: v128): u32 {
  const bonus = f64x2.mul(
    f64x2.convert_low_i32x4_s(i32x4.min_s(hits, i32x4.splat(1))),
    f64x2.splat(hitBonus),
  );
  const settled = f64x2.sub(v128.load(ratings), bonus);
  v128.store(ratings, settled);
  return i64x2.bitmask(f64x2.lt(settled, f64x2.splat(ceiling)));
}

function largestOfFour(sizes: usize, ratings: usize): void {
  let largest = i32x4.splat(0);
  for (let at = sizes, end = sizes + valueCount * 64; at < end; at += 64)
    largest = i32x4.max_s(largest, v128.load(at));
  v128.store(ratings, f64x2.convert_low_i32x4_s(largest));
  v128.store(ratings, f64x2.convert_low_i32x4_s(i32x4.shuffle(largest, largest, 2, 3, 2, 3)), 16);
}

function weighFour(sizes: usize, ratings: usize): void {
  const weights = weightsAt;
  let a: f64 = 0;
  let b: f64 = 0;
  let c: f64 = 0;
  let d: f64 = 0;
  for (let at = sizes, end = sizes + valueCount * 64; at < end; at += 64) {
    a += load<f64>(weights + load<u32>(at, 0) * 8);
    b += load<f64>(weights + load<u32>(at, 4) * 8);
    c += load<f64>(weights + load<u32>(at, 8) * 8);
    d += load<f64>(weights + load<u32>(at, 12) * 8);
  }
  store<f64>(ratings, a, 0);
  store<f64>(ratings, b, 8);
  store<f64>(ratings, c, 16);
  store<f64>(ratings, d, 24);
}
