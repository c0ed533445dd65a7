// AssemblyScript. Skips a guess when renaming its colours gives a lower one that is just as good.

import { colors, firstUsePlane, repeats } from './planes';

/** Pairs of planes: a guess may not use the second one's colour before the first one's. */
const RULES = memory.data(12 * 8, 8);
let rulesEnd: usize = RULES;

/** Colours never played are interchangeable, and so are those that no candidate has. Both are bit sets. */
export function ruleOutTwins(unplayed: u32, absent: u32): void {
  rulesEnd = RULES;
  keepInOrder(unplayed & ~absent, false);
  // With repeats, one absent colour can stand for them all.
  keepInOrder(absent, repeats);
}

function keepInOrder(alike: u32, onlyLowest: bool): void {
  for (let rest = alike & (alike - 1), previous = ctz(alike); rest !== 0; rest &= rest - 1) {
    const color = ctz(rest);
    store<u32>(rulesEnd, firstUsePlane(onlyLowest ? colors : previous));
    store<u32>(rulesEnd, firstUsePlane(color), 4);
    rulesEnd += 8;
    previous = color;
  }
}

/** The lanes of a block that no rule excludes, a bit each. */
export function lanesWithoutLowerTwin(first: u32): u32 {
  let excluded = i8x16.splat(0);
  for (let rule = RULES; rule < rulesEnd; rule += 8) {
    const earlier = v128.load(load<u32>(rule) + first);
    const later = v128.load(load<u32>(rule, 4) + first);
    excluded = v128.or(excluded, i8x16.lt_s(later, earlier));
  }
  return ~i8x16.bitmask(excluded) & 0xffff;
}
