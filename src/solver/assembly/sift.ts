// AssemblyScript. The hot loop: runs through the guesses until some are rated below a ceiling.

import { BATCH, candidateCount, scoreBlock } from './candidates';
import {
  addToWideSizes,
  canCountPartsQuickly,
  clearWideSizes,
  countParts,
  sizeParts,
  sizePartsInBatches,
  valueCount,
  WIDE_SIZES,
} from './parts';
import { LANES } from './planes';
import { lanesWithoutLowerTwin } from './twins';

/** What `sift` found: the rating (f64) of each lane, a u32 with the lanes that passed, and one that counts work. */
export const FOUND = memory.data(16 * 8 + 8, 8);
const PASSED = 16 * 8;
const BLOCKS_SCORED = PASSED + 4;

let weightsAt: usize = 0;
let hitBonus: f64 = 0;
let ceiling: f64 = 0;
let leastParts: u32 = 0;
let roof: u32 = 0;
let spill: u32 = 0;

/** A rating is the sum of the parts' weights (an f64 a size), or with no weights the largest size. */
export function rateBy(weights: usize, bonus: f64): void {
  weightsAt = weights;
  hitBonus = bonus;
}

/** The last three are cheap tests that a guess must pass to have any chance of a rating below the ceiling. */
export function demand(newCeiling: f64, newLeastParts: u32, newRoof: u32, newSpill: u32): void {
  ceiling = newCeiling;
  leastParts = canCountPartsQuickly() ? min<u32>(newLeastParts, 127) : 0;
  roof = min(newRoof, BATCH);
  spill = min(newSpill, BATCH);
}

/**
 * Gives the first guess of the first block, from `from` (a multiple of 16) up to `to`, in which one of the
 * `wanted` lanes is rated below the ceiling; or `to` if there is none.
 */
export function sift(from: u32, to: u32, wanted: u32): u32 {
  for (let first = from; first < to; first += LANES) {
    let lanes = wanted & lanesWithoutLowerTwin(first);
    if (to - first < LANES) lanes &= (1 << (to - first)) - 1;
    if (lanes === 0) continue;
    store<u32>(FOUND, load<u32>(FOUND, BLOCKS_SCORED) + 1, BLOCKS_SCORED);
    lanes = sizeHopefulLanes(first, lanes);
    if (lanes !== 0 && rateLanes(lanes)) return first;
  }
  return to;
}

function sizeHopefulLanes(first: u32, lanes: u32): u32 {
  const rows = candidateCount;
  if (rows > BATCH) {
    sizePartsInBatches(first);
    return lanes;
  }
  scoreBlock(first, 0, rows);
  if (leastParts > 0) lanes &= i8x16.bitmask(i8x16.gt_s(countParts(rows), i8x16.splat(<i8>(leastParts - 1))));
  if (lanes !== 0) lanes = sizeParts(rows, lanes, roof, spill);
  if (lanes !== 0) {
    clearWideSizes();
    addToWideSizes();
  }
  return lanes;
}

function rateLanes(lanes: u32): bool {
  let passed: u32 = 0;
  for (; lanes !== 0; lanes &= lanes - 1) {
    const lane = ctz(lanes);
    const rating = rate(WIDE_SIZES + lane * 4);
    store<f64>(FOUND + lane * 8, rating);
    passed |= u32(rating < ceiling) << lane;
  }
  store<u32>(FOUND, passed, PASSED);
  return passed !== 0;
}

function rate(sizes: usize): f64 {
  const weights = weightsAt;
  const allBlack = sizes + (valueCount - 1) * 64;
  let sum: f64 = 0;
  let largest: u32 = 0;
  if (weights === 0) for (let at = sizes; at <= allBlack; at += 64) largest = max(largest, load<u32>(at));
  else for (let at = sizes; at <= allBlack; at += 64) sum += load<f64>(weights + load<u32>(at) * 8);
  return sum + <f64>largest - (load<u32>(allBlack) > 0 ? hitBonus : 0);
}
