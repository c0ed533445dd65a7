// AssemblyScript. The set of candidates in hand, and their feedback to one guess or to a block of 16.

import { codesAt, LANES, pegs, reserve, setLane, termBytes, termsAt } from './planes';
import { charge } from './work';

/** The candidates' numbers, a u32 each. The caller writes them. */
export let candidatesAt: usize = 0;
/** A byte a candidate, written by `scoreGuess`. */
export let feedbackAt: usize = 0;
export let candidateCount: u32 = 0;

/** The candidates' terms side by side, so that the inner loop reads them in order. */
let heldAt: usize = 0;

/** The most candidates whose parts can be counted in bytes. */
export const BATCH: u32 = 255;

/** A vector a candidate, written by `scoreBlock`. */
export const ROWS = memory.data(255 * 16, 16);

export function layOutCandidates(most: u32): void {
  candidatesAt = reserve(most * 4);
  feedbackAt = reserve(most);
  heldAt = reserve(most * termBytes + 16);
}

/** Takes up the first `count` candidates, and gives the colours that they use, a bit each. */
export function hold(count: u32): u32 {
  candidateCount = count;
  let used: u32 = 0;
  for (let index: u32 = 0; index < count; index++) {
    const code = candidate(index);
    for (let byte: u32 = 0; byte < termBytes; byte += 16) {
      v128.store(heldAt + index * termBytes + byte, v128.load(termsAt + code * termBytes + byte));
    }
    for (let position: u32 = 0; position < pegs; position++) {
      used |= 1 << (<u32>load<u8>(codesAt + code * pegs + position));
    }
  }
  return used;
}

export function candidate(index: u32): u32 {
  return load<u32>(candidatesAt + index * 4);
}

/** Where a candidate's colours are. */
export function pegsOf(index: u32): usize {
  return codesAt + candidate(index) * pegs;
}

/** Gives `setLane` the 16 candidates from `first` on. The last one fills any lanes left over. */
export function setCandidateLanes(first: u32): void {
  for (let lane: u32 = 0; lane < LANES; lane++)
    setLane(lane, candidate(min(first + lane, candidateCount - 1)));
}

export function scoreGuess(guess: u32, count: u32): void {
  for (let index: u32 = 0; index < count; index++) {
    const terms = termsAt + candidate(index) * termBytes;
    let feedback: u32 = 0;
    for (let position: u32 = 0; position < pegs; position++) {
      feedback += load<u8>(load<u32>(terms + position * 4) + guess);
    }
    store<u8>(feedbackAt + index, feedback);
  }
}

/** Scores the guesses `first` to `first + 15` against `count` of the candidates held, into `ROWS`. */
export function scoreBlock(first: u32, from: u32, count: u32): void {
  // With a constant address the loop takes a quarter less time.
  inline.always(scoreBlockTo(ROWS, first, from, count));
}

export function scoreBlockTo(to: usize, first: u32, from: u32, count: u32): void {
  charge(15 + (count * termBytes) / 8);
  // A copy of the loop for each of the usual lengths has no branches inside.
  if (termBytes === 16) inline.always(scoreRows(first, from, count, to, 16));
  else if (termBytes === 20) inline.always(scoreRows(first, from, count, to, 20));
  else scoreRows(first, from, count, to, termBytes);
}

function scoreRows(first: u32, from: u32, count: u32, to: usize, step: u32): void {
  let terms = heldAt + from * step;
  for (let row = to, end = to + count * LANES; row < end; row += LANES, terms += step)
    v128.store(row, inline.always(feedbackOf(terms, first, step)));
}

/** One candidate's feedback to a block. `step` is `termBytes`. */
function feedbackOf(terms: usize, first: u32, step: u32): v128 {
  let feedback = i8x16.add(
    i8x16.add(v128.load(load<u32>(terms, 0) + first), v128.load(load<u32>(terms, 4) + first)),
    i8x16.add(v128.load(load<u32>(terms, 8) + first), v128.load(load<u32>(terms, 12) + first)),
  );
  if (step > 16) feedback = i8x16.add(feedback, v128.load(load<u32>(terms, 16) + first));
  if (step > 20) feedback = i8x16.add(feedback, v128.load(load<u32>(terms, 20) + first));
  if (step > 24) {
    for (let byte: u32 = 24; byte < step; byte += 4)
      feedback = i8x16.add(feedback, v128.load(load<u32>(terms + byte) + first));
  }
  return feedback;
}
