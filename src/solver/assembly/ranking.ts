// AssemblyScript. The guesses in order of how many parts they split the candidates into, most first.
//
// No guess has more parts in a subset than in the whole set. So the best split of a subset is found among the
// first of these guesses, and usually after a few blocks. A block holds each candidate's feedback as a bit, which
// makes counting a subset's parts one OR for each member. Blocks are filled as they are first asked for.

import { BATCH, candidate, candidateCount, ROWS, scoreBlock, setCandidateLanes } from './candidates';
import { bitsOf, hitBits, MASKS, maskCount } from './feedback';
import { countParts } from './parts';
import { colors, fillBlock, guessCount, LANES, pegs, reserve, setLane, spareBlock } from './planes';
import { lanesWithLastingTwin } from './twins';
import { charge } from './work';

/** The most candidates that guesses are ranked for. With more, the blocks outgrow the processor's cache. */
export const MOST_RANKED: u32 = 400;
const BLOCKS_BYTES: u32 = 8 << 20;
/** Blocks beyond about this many bytes are slower to read. */
const CACHE_BYTES: u32 = 512 << 10;

/** The most parts that any guess has: with `hitBits` for all black, and without all black. */
export let mostParts: u32 = 0;
export let branching: u32 = 0;
/** The first blocks are the candidates themselves, in their own order. The ranked guesses follow. */
export let candidateBlocks: u32 = 0;

/** A byte a guess: its parts other than all black, or 0 to leave it out. */
let partsAt: usize = 0;
/** A byte a block: the parts of its first guess. */
let ranksAt: usize = 0;
let blocksAt: usize = 0;
let blockBytes: u32 = 0;
let blockCount: u32 = 0;

/** Where the listing has got to: the rank, the block of guesses, and its lanes that are still to be listed. */
let rank: u32 = 0;
let nextFirst: u32 = 0;
let pending: u32 = 0;

export function layOutRanking(): void {
  partsAt = reserve(spareBlock + LANES);
  ranksAt = reserve(spareBlock / LANES + MOST_RANKED);
  blocksAt = reserve(BLOCKS_BYTES + 4 * LANES);
}

/** Ranks the guesses for the candidates held. */
export function rankGuesses(consistentOnly: bool): void {
  blockBytes = candidateCount * maskCount * LANES;
  blockCount = 0;
  let most = i8x16.splat(0);
  for (let from: u32 = 0; from < candidateCount; from += LANES) {
    setCandidateLanes(from);
    addBlock(0);
    most = i8x16.max_u(most, partsOfBlock(spareBlock));
  }
  candidateBlocks = blockCount;
  mostParts = largest(most, 0);
  branching = consistentOnly ? mostParts - hitBits : countEveryGuess();
  mostParts = max(mostParts, branching);
  rank = consistentOnly ? 0 : branching;
  nextFirst = 0;
  pending = 0;
}

function partsOfBlock(first: u32): v128 {
  let parts = i8x16.splat(0);
  for (let from: u32 = 0; from < candidateCount; from += BATCH) {
    const rows = min(BATCH, candidateCount - from);
    scoreBlock(first, from, rows);
    parts = countParts(rows, from > 0);
  }
  return parts;
}

function countEveryGuess(): u32 {
  for (let first: u32 = 0; first < guessCount; first += LANES) {
    const twins = lanesWithLastingTwin(first);
    let parts = i8x16.splat(0);
    if (!i8x16.all_true(twins)) parts = v128.andnot(partsOfBlock(first), twins);
    v128.store(partsAt + first, parts);
  }
  v128.store(partsAt + guessCount, i8x16.splat(0));
  for (let index: u32 = 0; index < candidateCount; index++) {
    const at = partsAt + candidate(index);
    store<u8>(at, load<u8>(at) - hitBits);
  }
  let most = i8x16.splat(0);
  for (let first: u32 = 0; first < guessCount; first += LANES)
    most = i8x16.max_u(most, v128.load(partsAt + first));
  return largest(most, 0);
}

/** The most parts, all black aside, of any guess from this block on. Blocks must be asked for in order. */
export function rankOf(block: u32): u32 {
  if (block < blockCount) return load<u8>(ranksAt + block);
  if (!hasRoom()) return rank;
  let guess = nextGuess();
  if (guess < 0) return 0;
  const highest = rank;
  for (let lane: u32 = 0; lane < LANES; lane++) {
    setLane(lane, guess);
    const next = lane + 1 < LANES ? nextGuess() : -1;
    if (next >= 0) guess = next;
  }
  addBlock(highest);
  return highest;
}

/** False for the first block that there was no room for. */
export function isFilled(block: u32): bool {
  return block < blockCount;
}

function hasRoom(): bool {
  return (blockCount + 1) * blockBytes <= BLOCKS_BYTES;
}

/** −1 once only guesses that split nothing are left. */
function nextGuess(): i32 {
  while (pending === 0) {
    if (nextFirst >= guessCount) {
      charge(guessCount / LANES);
      nextFirst = 0;
      rank--;
    }
    if (rank < 2) return -1;
    pending = i8x16.bitmask(i8x16.eq(v128.load(partsAt + nextFirst), i8x16.splat(<i8>rank)));
    nextFirst += LANES;
  }
  const lane = ctz(pending);
  pending &= pending - 1;
  return nextFirst - LANES + lane;
}

/** Adds the guesses given to `setLane`. */
function addBlock(highest: u32): void {
  charge(60 + 5 * pegs * colors + candidateCount * maskCount);
  fillBlock(spareBlock);
  const step = maskCount * LANES;
  for (let from: u32 = 0; from < candidateCount; from += BATCH) {
    const rows = min(BATCH, candidateCount - from);
    scoreBlock(spareBlock, from, rows);
    for (let mask: u32 = 0; mask < maskCount; mask++) {
      let to = blocksAt + blockCount * blockBytes + from * step + mask * LANES;
      for (let row = ROWS, end = ROWS + rows * LANES; row < end; row += LANES, to += step)
        v128.store(to, bitsOf(v128.load(row), MASKS + mask * 32));
    }
  }
  store<u8>(ranksAt + blockCount++, highest);
}

/** The most parts that a guess of the block has among some candidates, or `known` if that is more. */
export function mostPartsIn(block: u32, members: usize, size: u32, known: u32): u32 {
  charge(8 + (size + (size * maskCount) / 3) * (block * blockBytes < CACHE_BYTES ? 1 : 3));
  const step = maskCount * LANES;
  const end = members + 2 * size;
  let parts = i8x16.splat(0);
  for (let mask: u32 = 0; mask < maskCount; mask += 4) {
    const at = blocksAt + block * blockBytes + mask * LANES;
    const width = maskCount - mask;
    let a = i8x16.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let member = members; member < end; member += 2) {
      const row = at + load<u16>(member) * step;
      a = v128.or(a, v128.load(row));
      b = v128.or(b, v128.load(row, 16));
      if (width <= 2) continue;
      c = v128.or(c, v128.load(row, 32));
      d = v128.or(d, v128.load(row, 48));
    }
    parts = i8x16.add(parts, i8x16.popcnt(a));
    if (width > 1) parts = i8x16.add(parts, i8x16.popcnt(b));
    if (width > 2) parts = i8x16.add(parts, i8x16.popcnt(c));
    if (width > 3) parts = i8x16.add(parts, i8x16.popcnt(d));
  }
  return largest(parts, known);
}

function largest(lanes: v128, atLeast: u32): u32 {
  let most = atLeast;
  while (v128.any_true(i8x16.gt_s(lanes, i8x16.splat(<i8>most)))) most++;
  return most;
}
