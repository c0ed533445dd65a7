// AssemblyScript. A 128-bit hash of a set of codes that reordering positions or renaming colours seldom changes.
//
// Positions and colours are put in an order that depends on how the set uses them, and the codes are hashed under
// those new names. Where the order has ties, two sets that are alike may get different hashes, which only costs time.

import { pegsOf } from './candidates';
import { colors, pegs } from './planes';
import { charge } from './work';

export const FINGERPRINT = memory.data(16, 8);

/** A u32 for each position and colour, in rows of 16: how the set uses that peg, roughly and then more finely. */
const ROUGH = memory.data(10 * 64, 16);
const FINE = memory.data(10 * 64, 16);
/** A u32 for each position or colour: what it is sorted by, and its place in the order. */
const KEYS = memory.data(64, 16);
const POSITION_NAMES = memory.data(64, 16);
const COLOR_NAMES = memory.data(64, 16);

/** Without `renaming`, only the very same set has the same hash. */
export function fingerprint(count: u32, renaming: bool): void {
  charge(100 + 4 * pegs * colors + 6 * count * pegs);
  if (renaming) chooseNames(count);
  else {
    memory.fill(KEYS, 0, 64);
    nameByKeys(POSITION_NAMES, pegs);
    nameByKeys(COLOR_NAMES, colors);
  }
  let low: u64 = 0;
  let high: u64 = 0;
  for (let index: u32 = 0; index < count; index++) {
    const code = pegsOf(index);
    let renamed: u64 = 1 << 40;
    for (let position: u32 = 0; position < pegs; position++) {
      const color: u64 = load<u32>(COLOR_NAMES + load<u8>(code + position) * 4);
      renamed |= color << (load<u32>(POSITION_NAMES + position * 4) * 4);
    }
    const hash = scramble(renamed);
    low += hash;
    high += scramble(hash);
  }
  store<u64>(FINGERPRINT, low);
  store<u64>(FINGERPRINT, high, 8);
}

function chooseNames(count: u32): void {
  describePegs(count);
  for (let position: u32 = 0; position < pegs; position++) {
    let key: u32 = 0;
    for (let color: u32 = 0; color < colors; color++)
      key += stir(load<u32>(FINE + position * 64 + color * 4));
    store<u32>(KEYS + position * 4, key);
  }
  nameByKeys(POSITION_NAMES, pegs);
  // Colours go by the positions' new names, so that a tie between positions is broken the same way for both.
  for (let color: u32 = 0; color < colors; color++) {
    let key: u32 = 0;
    for (let position: u32 = 0; position < pegs; position++)
      key += stir(load<u32>(FINE + position * 64 + color * 4) + load<u32>(POSITION_NAMES + position * 4));
    store<u32>(KEYS + color * 4, key);
  }
  nameByKeys(COLOR_NAMES, colors);
}

/** A peg is described by how many codes have it, and then by the other pegs of those codes. */
function describePegs(count: u32): void {
  for (let at: u32 = 0; at < pegs * 64; at += 16) {
    v128.store(ROUGH + at, i32x4.splat(0));
    v128.store(FINE + at, i32x4.splat(0));
  }
  for (let index: u32 = 0; index < count; index++) addToPegs(ROUGH, pegsOf(index), 1);
  for (let color: u32 = 0; color < colors; color++) {
    let uses: u32 = 0;
    for (let position: u32 = 0; position < pegs; position++)
      uses += stir(load<u32>(ROUGH + position * 64 + color * 4));
    for (let at = ROUGH + color * 4; at < ROUGH + pegs * 64; at += 64)
      store<u32>(at, stir(load<u32>(at) + uses));
  }
  for (let index: u32 = 0; index < count; index++) {
    const code = pegsOf(index);
    let description: u32 = 0;
    for (let position: u32 = 0; position < pegs; position++)
      description += load<u32>(ROUGH + position * 64 + load<u8>(code + position) * 4);
    addToPegs(FINE, code, stir(description));
  }
}

function addToPegs(table: usize, code: usize, amount: u32): void {
  for (let position: u32 = 0; position < pegs; position++) {
    const at = table + position * 64 + load<u8>(code + position) * 4;
    store<u32>(at, load<u32>(at) + amount);
  }
}

/** Numbers the items in the order of their `KEYS`. Ties stay as they were. */
function nameByKeys(names: usize, count: u32): void {
  for (let item: u32 = 0; item < count; item++) {
    const key = load<u32>(KEYS + item * 4);
    let name: u32 = 0;
    for (let other: u32 = 0; other < count; other++) {
      const otherKey = load<u32>(KEYS + other * 4);
      name += u32(otherKey < key) | (u32(otherKey === key) & u32(other < item));
    }
    store<u32>(names + item * 4, name);
  }
}

function stir(value: u32): u32 {
  const product = (value + 1) * 0x9e3779b1;
  return (product ^ (product >> 15)) * 0x85ebca6b;
}

/** The last step of SplitMix64. */
export function scramble(value: u64): u64 {
  let hash = (value ^ (value >> 30)) * (((<u64>0xbf58476d) << 32) | 0x1ce4e5b9);
  hash = (hash ^ (hash >> 27)) * (((<u64>0x94d049bb) << 32) | 0x133111eb);
  return hash ^ (hash >> 31);
}
