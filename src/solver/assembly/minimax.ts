// AssemblyScript. Finds the guess of a whole board with the smallest largest part, a mix at a time.
//
// Black + white depends on the mix alone. So a mix sorts the candidates into *classes* by their matches, and the
// order of its pegs can only split each class by blacks: a class of `m` matches into at most `m + 1` parts.
// On 5×8, once the cap is tight, that rules out about 19 guesses in 20. The rest try their most crowded class first.

import { BATCH, candidateCount, pegsOf, scoreBlockTo } from './candidates';
import { columnBytes, columnsAt, fillMixes, guessOf, mixCount, startOf } from './mixes';
import { firstLanes, firstMix, guessCount, LANES, pegs, reserve } from './planes';
import { lanesWithoutLowerTwin } from './twins';
import { charge } from './work';

/** Classes and parts are counted in 16 bits. */
const MOST_CANDIDATES: u32 = 0xffff;

/** A vector a candidate: its matches with a block of mixes, and its blacks from a block of members. */
let matchesAt: usize = 0;
let blacksAt: usize = 0;
/** A u16 a lane: the size of each class, by its matches; and of one part. */
const CLASS_SIZES = memory.data(11 * 32, 16);
const PART_SIZES = memory.data(32, 16);

/** The mix in hand: its lane, its most crowded class, and a bit for each class that is listed at `classesAt`. */
let mixLane: u32 = 0;
let crowded: u32 = 0;
let listed: u32 = 0;
let classesAt: usize = 0;

let best: i32 = -1;
/** That of the guess that `minimax` gave. */
export let largestPart: u32 = 0;

export function layOutMinimax(): void {
  const most = min(guessCount, MOST_CANDIDATES);
  matchesAt = reserve(most * LANES);
  blacksAt = reserve(most * LANES);
  classesAt = reserve((pegs + 1) * (most + 1) * 4);
}

/** The lowest of the best guesses against the candidates held, or −1 if none has every part below `size`. */
export function minimax(size: u32): i32 {
  fillMixes();
  best = -1;
  largestPart = size;
  for (let first: u32 = 0; first < mixCount && capFrom(startOf(first)) > 0; first += LANES) {
    for (let lanes = hopefulMixes(first); lanes !== 0; lanes &= lanes - 1) tryMix(first + ctz(lanes));
  }
  return best;
}

/** The largest part that a winner from this member on can have. Mixes interleave, so a lower guess may yet tie. */
function capFrom(member: u32): u32 {
  return guessOf(member) < best ? largestPart : largestPart - 1;
}

/** Those of a block of mixes whose classes could all be split finely enough. */
function hopefulMixes(first: u32): u32 {
  const cap = capFrom(startOf(first));
  // Where a mix's lowest guess has a lower twin, so have all its others.
  let lanes = firstLanes(mixCount - first) & lanesWithoutLowerTwin(firstMix + first);
  if (lanes !== 0) scoreBlockTo(matchesAt, firstMix + first, 0, candidateCount);
  for (let matches: u32 = 0; matches <= pegs && lanes !== 0; matches++) {
    const sizes = CLASS_SIZES + matches * 32;
    countRows(matchesAt, candidateCount, matches, sizes);
    lanes &= lanesAtMost(sizes, cap * (matches + 1));
  }
  return lanes;
}

function tryMix(mix: u32): void {
  charge(25);
  mixLane = mix % LANES;
  listed = 0;
  crowded = 0;
  for (let matches: u32 = 1; matches <= pegs; matches++)
    crowded = select(matches, crowded, sizeOf(matches) * (crowded + 1) > sizeOf(crowded) * (matches + 1));

  for (let first = startOf(mix), end = startOf(mix + 1); first < end; first += LANES) {
    if (sizeOf(crowded) > capFrom(first) * (crowded + 1)) return;
    let lanes = firstLanes(end - first);
    if (guessOf(first) < best) {
      lanes = membersUnderCap(first, lanes, largestPart);
      if (lanes !== 0) best = min(best, guessOf(first + ctz(lanes)));
    }
    // The candidates have set the cap, so it has not far to fall.
    while (lanes !== 0) {
      lanes = membersUnderCap(first, lanes, largestPart - 1);
      if (lanes === 0) break;
      largestPart--;
      best = guessOf(first + ctz(lanes));
    }
  }
}

function sizeOf(matches: u32): u32 {
  return load<u16>(CLASS_SIZES + matches * 32 + mixLane * 2);
}

/** Those `lanes` of a block of members that have no part above the cap. */
function membersUnderCap(first: u32, lanes: u32, cap: u32): u32 {
  lanes = splitClass(crowded, first, lanes, cap);
  for (let matches: u32 = 0; matches <= pegs && lanes !== 0; matches++)
    if (matches !== crowded) lanes = splitClass(matches, first, lanes, cap);
  return lanes;
}

function splitClass(matches: u32, first: u32, lanes: u32, cap: u32): u32 {
  const size = sizeOf(matches);
  if (size <= cap) return lanes;
  scoreBlacks(first, classOf(matches), size);
  for (let blacks: u32 = 0; blacks <= matches && lanes !== 0; blacks++) {
    countRows(blacksAt, size, blacks, PART_SIZES);
    lanes &= lanesAtMost(PART_SIZES, cap);
  }
  return lanes;
}

/** A list of where each candidate of the class has its colours. */
function classOf(matches: u32): usize {
  const list = classesAt + matches * (candidateCount + 1) * 4;
  if (listed & (1 << matches)) return list;
  listed |= 1 << matches;
  charge(10 + candidateCount);
  for (let index: u32 = 0, end = list; index < candidateCount; index++) {
    // Writing every one, and keeping some, beats a branch that cannot be predicted.
    store<u32>(end, pegsOf(index));
    end += 4 * u32(load<u8>(matchesAt + index * LANES + mixLane) === matches);
  }
  return list;
}

function scoreBlacks(first: u32, list: usize, size: u32): void {
  charge(10 + (size * pegs) / 2);
  // A copy of the loop for each of the usual lengths has no branches inside.
  if (pegs === 4) inline.always(scoreColumns(columnsAt + first, list, size, 4));
  else if (pegs === 5) inline.always(scoreColumns(columnsAt + first, list, size, 5));
  else scoreColumns(columnsAt + first, list, size, pegs);
}

function scoreColumns(columns: usize, list: usize, size: u32, length: u32): void {
  const step = columnBytes;
  for (let row = blacksAt, end = row + size * LANES; row < end; row += LANES, list += 4) {
    const code = load<u32>(list);
    let blacks = i8x16.add(isBlack(columns, code), isBlack(columns + step, code + 1));
    if (length > 2) blacks = i8x16.add(blacks, isBlack(columns + 2 * step, code + 2));
    if (length > 3) blacks = i8x16.add(blacks, isBlack(columns + 3 * step, code + 3));
    if (length > 4) blacks = i8x16.add(blacks, isBlack(columns + 4 * step, code + 4));
    for (let position: u32 = 5; position < length; position++)
      blacks = i8x16.add(blacks, isBlack(columns + position * step, code + position));
    v128.store(row, i8x16.neg(blacks));
  }
}

/** −1 in each lane of the column that has the peg's colour. */
function isBlack(column: usize, peg: usize): v128 {
  return i8x16.eq(v128.load(column), v128.load8_splat(peg));
}

/** Writes to `sizes` how many of the rows hold the value in each lane. */
function countRows(from: usize, rows: u32, value: u32, sizes: usize): void {
  charge(4 + rows / 2);
  const wanted = i8x16.splat(<i8>value);
  let low = i16x8.splat(0);
  let high = low;
  for (let row = from, end = from + rows * LANES; row < end; ) {
    let batch = i8x16.splat(0);
    for (const pause = min(end, row + BATCH * LANES); row < pause; row += LANES)
      batch = i8x16.sub(batch, i8x16.eq(v128.load(row), wanted));
    low = i16x8.add(low, i16x8.extend_low_i8x16_u(batch));
    high = i16x8.add(high, i16x8.extend_high_i8x16_u(batch));
  }
  v128.store(sizes, low);
  v128.store(sizes, high, 16);
}

function lanesAtMost(sizes: usize, most: u32): u32 {
  const limit = i16x8.splat(<i16>min(most, MOST_CANDIDATES));
  const low = i16x8.le_u(v128.load(sizes), limit);
  return i8x16.bitmask(i8x16.narrow_i16x8_s(low, i16x8.le_u(v128.load(sizes, 16), limit)));
}
