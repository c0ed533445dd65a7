// AssemblyScript. How codes are laid out, so that one instruction scores 16 guesses.
//
// A feedback is held as one byte, `black * pegs + matches`, where matches = black + white. That byte is a sum
// over the pegs of the secret. The peg at `position`, which is the secret's `nth` of its `color`, adds
//   `pegs`  if the guess has that colour at that position, and
//   1       if the guess has more than `nth` pegs of that colour.
// So there is a *plane* for each (position, colour, nth), holding that term for every guess, and a secret's
// feedback to 16 neighbouring guesses is one 16-byte load for each of its pegs, added up.

/** Guesses scored at once: a *block*. */
export const LANES: u32 = 16;

/** Codes are padded to this many pegs with a plane of zeros, so that the usual boards need no inner loop. */
const UNROLLED: u32 = 4;

export let pegs: u32 = 0;
export let colors: u32 = 0;
export let repeats = false;

/** `pegs` bytes a code: its colours. The caller writes them. */
export let codesAt: usize = 0;
/** `termBytes` a code: the address of the plane that each of its pegs adds. */
export let termsAt: usize = 0;
export let termBytes: u32 = 0;

/** How many of the codes may be guessed. */
export let guessCount: u32 = 0;
/** A block past the last guess, which can be filled with any 16 of them. */
export let spareBlock: u32 = 0;
/** Past that is a lane for each of the mixes of ./mixes.ts. */
export let firstMix: u32 = 0;

let planesAt: usize = 0;
let planeBytes: u32 = 0;
let freeAt: usize = 0;

/** Takes the next `bytes` of memory, aligned to a cache line. */
export function reserve(bytes: usize): usize {
  const at = (freeAt + 63) & ~63;
  freeAt = at + bytes;
  const missingPages = <i32>(freeAt >> 16) + 1 - memory.size();
  if (missingPages > 0 && memory.grow(missingPages) < 0) unreachable();
  return at;
}

/** Frees everything, and makes room for `count` codes, of which the first `guesses` may be guessed. */
export function layOutPlanes(
  pegCount: u32,
  colorCount: u32,
  mayRepeat: bool,
  count: u32,
  guesses: u32,
  mixes: u32,
): void {
  pegs = pegCount;
  colors = colorCount;
  repeats = mayRepeat;
  termBytes = max(pegs, UNROLLED) * 4;
  guessCount = guesses;
  spareBlock = (guesses + LANES - 1) & ~(LANES - 1);
  firstMix = spareBlock + LANES;
  // An odd number of cache lines keeps the planes from evicting each other.
  planeBytes = (((firstMix + mixes + 63) >> 6) | 1) << 6;
  freeAt = __heap_base;
  codesAt = reserve((count + LANES) * pegs);
  termsAt = reserve(count * termBytes);
  planesAt = reserve(0);
  reserve(termPlane(pegs, 0, 0) - planesAt);
}

/** A bit for each of the first `count` lanes of a block. */
export function firstLanes(count: u32): u32 {
  return (1 << min(count, LANES)) - 1;
}

function zeroPlane(): usize {
  return planesAt;
}

/** Where each guess first uses a colour; `pegs` if nowhere, as for the one colour past the board's last. */
export function firstUsePlane(color: u32): usize {
  return planesAt + (1 + color) * planeBytes;
}

/** Each guess's colour at a position. */
export function colorPlane(position: u32): usize {
  return firstUsePlane(colors + 1 + position);
}

function termPlane(position: u32, color: u32, nth: u32): usize {
  const row = repeats ? (position * (position + 1)) / 2 + nth : position;
  return colorPlane(pegs) + (row * colors + color) * planeBytes;
}

export function fillPlanes(count: u32): void {
  memory.fill(zeroPlane(), 0, planeBytes);
  memory.fill(firstUsePlane(colors), <u8>pegs, planeBytes);
  for (let code: u32 = 0; code < count; code++) fillTerms(code);
  for (let first: u32 = 0; first < guessCount; first += LANES) {
    for (let lane: u32 = 0; lane < LANES; lane++) setLane(lane, first + lane);
    fillBlock(first);
  }
}

function fillTerms(code: u32): void {
  const pegsAt = codesAt + code * pegs;
  for (let position: u32 = 0; position < termBytes / 4; position++) {
    let plane = zeroPlane();
    if (position < pegs) {
      const color = load<u8>(pegsAt + position);
      let nth: u32 = 0;
      for (let earlier: u32 = 0; earlier < position; earlier++)
        nth += u32(load<u8>(pegsAt + earlier) === color);
      plane = termPlane(position, color, nth);
    }
    store<u32>(termsAt + code * termBytes + position * 4, plane);
  }
}

/** One block's colours, a vector for each position. */
const COLUMNS = memory.data(10 * 16, 16);

export function setLane(lane: u32, code: u32): void {
  for (let position: u32 = 0; position < pegs; position++) {
    store<u8>(COLUMNS + position * LANES + lane, load<u8>(codesAt + code * pegs + position));
  }
}

/** Writes the planes of the block that starts at `first`, for the codes given to `setLane`. */
export function fillBlock(first: u32, earnsBlacks: bool = true): void {
  const blackTerm = i8x16.splat(earnsBlacks ? <i8>pegs : 0);
  for (let position: u32 = 0; position < pegs; position++)
    v128.store(colorPlane(position) + first, v128.load(COLUMNS + position * LANES));
  for (let color: u32 = 0; color < colors; color++) {
    // A comparison gives -1 where it holds: subtracting it counts.
    let uses = i8x16.splat(0);
    let firstUse = i8x16.splat(<i8>pegs);
    for (let position: u32 = 0; position < pegs; position++) {
      const isHere = hasColor(position, color);
      uses = i8x16.sub(uses, isHere);
      firstUse = i8x16.min_u(firstUse, v128.or(i8x16.splat(<i8>position), v128.not(isHere)));
    }
    v128.store(firstUsePlane(color) + first, firstUse);
    for (let position: u32 = 0; position < pegs; position++) {
      const black = v128.and(hasColor(position, color), blackTerm);
      for (let nth: u32 = 0; nth <= (repeats ? position : 0); nth++) {
        const term = i8x16.sub(black, i8x16.gt_s(uses, i8x16.splat(<i8>nth)));
        v128.store(termPlane(position, color, nth) + first, term);
      }
    }
  }
}

function hasColor(position: u32, color: u32): v128 {
  return i8x16.eq(v128.load(COLUMNS + position * LANES), i8x16.splat(<i8>color));
}
