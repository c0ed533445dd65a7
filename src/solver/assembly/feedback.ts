// AssemblyScript. The feedback values that the board can give, and a bit for each.

import { LANES } from './planes';

/** Every value, in all 16 lanes; all black is the last. Ten pegs have 65. */
export const VALUES = memory.data(65 * 16, 16);
export let valueCount: u32 = 0;
/** A byte a value: its place in `VALUES`. */
export const PLACES = memory.data(128);

/**
 * A set of values is held in `maskCount` bytes. Each byte stands for up to eight of 16 neighbouring values, so that
 * one shuffle finds their bits: for each there is here the lowest of the 16, in all lanes, and then their bits.
 */
export const MASKS = memory.data(16 * 32, 16);
export let maskCount: u32 = 0;

/** All black has one bit, or two where finding the secret is worth as much as a further part. */
export let hitBits: u32 = 2;
let bitsUsed: u32 = 0;
let hitAt: usize = 0;

export function clearValues(): void {
  memory.fill(VALUES, 0xff, 65 * LANES);
  memory.fill(MASKS, 0, 16 * 32);
  valueCount = 0;
  maskCount = 0;
}

/** Values are added in rising order. */
export function addValue(value: u32, isHit: bool): void {
  store<u8>(PLACES + value, valueCount);
  v128.store(VALUES + valueCount++ * LANES, i8x16.splat(<i8>value));
  if (maskCount === 0 || bitsUsed + u32(isHit) >= 8 || value - lowestOfLastMask() >= 16) {
    v128.store(MASKS + maskCount++ * 32, i8x16.splat(<i8>value));
    bitsUsed = 0;
  }
  hitAt = MASKS + maskCount * 32 - 16 + value - lowestOfLastMask();
  store<u8>(hitAt, (<u32>1) << bitsUsed++);
}

function lowestOfLastMask(): u32 {
  return load<u8>(MASKS + (maskCount - 1) * 32);
}

export function setHitBits(bits: u32): void {
  hitBits = bits;
  store<u8>(hitAt, (((<u32>1) << bits) - 1) << (bitsUsed - 1));
}

/** Each lane's bit in the mask described at `at`. */
export function bitsOf(feedback: v128, at: usize): v128 {
  return i8x16.swizzle(v128.load(at, 16), i8x16.sub(feedback, v128.load(at)));
}
