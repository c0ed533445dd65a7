// AssemblyScript. A whole board's guesses, grouped by their *mix*: how many pegs they have of each colour.
// Mixes are numbered in the order of their lowest guesses, and the *members* of each are in rising order.

import {
  codesAt,
  colors,
  fillBlock,
  firstMix,
  guessCount,
  LANES,
  pegs,
  repeats,
  reserve,
  setLane,
} from './planes';

export let mixCount: u32 = 0;
/** A u32 each: the members' numbers as guesses, and where each mix starts among them. */
let membersAt: usize = 0;
let startsAt: usize = 0;
let memberCount: u32 = 0;
/** The members' colours, in a plane for each position. */
export let columnsAt: usize = 0;
export let columnBytes: u32 = 0;

export function countMixes(pegs: u32, colors: u32, repeats: bool): u32 {
  let ways: u32 = 1;
  for (let peg: u32 = 0; peg < pegs; peg++)
    ways = (ways * (repeats ? colors + peg : colors - peg)) / (peg + 1);
  return ways;
}

export function layOutMixes(count: u32): void {
  mixCount = count;
  memberCount = 0;
  membersAt = reserve(guessCount * 4);
  startsAt = reserve((count + 1) * 4);
  columnBytes = guessCount + LANES;
  columnsAt = reserve(pegs * columnBytes);
}

export function guessOf(member: u32): i32 {
  return load<i32>(membersAt + member * 4);
}

export function startOf(mix: u32): u32 {
  return load<u32>(startsAt + mix * 4);
}

/** Only minimax needs them, so they are filled when it first asks. Each mix is also a guess that earns no blacks. */
export function fillMixes(): void {
  if (memberCount > 0) return;
  store<u32>(startsAt, 0);
  for (let guess: u32 = 0, mix: u32 = 0; guess < guessCount; guess++) {
    let uses: u64 = 0;
    let isRising = true;
    for (let at = codesAt + guess * pegs, end = at + pegs; at < end && isRising; at++) {
      const peg = onePegOf(load<u8>(at));
      isRising = uses < peg << 4;
      uses += peg;
    }
    if (!isRising) continue;
    addMembers(uses, 0, 0);
    setLane(mix % LANES, guess);
    if (mix % LANES === LANES - 1 || mix === mixCount - 1) fillBlock(firstMix + mix - (mix % LANES), false);
    store<u32>(startsAt + ++mix * 4, memberCount);
  }
}

/** A mix is spelt in four bits a colour. */
function onePegOf(color: u32): u64 {
  return (<u64>1) << (4 * color);
}

/** Places the pegs left in every order, after those that `number` counts and whose colours are `taken`. */
function addMembers(left: u64, number: u32, taken: u32): void {
  if (left === 0) addMember(number);
  for (let rest = left; rest !== 0; ) {
    const color = <u32>ctz(rest) / 4;
    rest &= ~(15 * onePegOf(color));
    const next = number * (colors - popcnt(taken)) + color - popcnt(taken & ((1 << color) - 1));
    addMembers(left - onePegOf(color), next, repeats ? 0 : taken | (1 << color));
  }
}

function addMember(guess: u32): void {
  for (let position: u32 = 0; position < pegs; position++)
    store<u8>(columnsAt + position * columnBytes + memberCount, load<u8>(codesAt + guess * pegs + position));
  store<u32>(membersAt + memberCount++ * 4, guess);
}
