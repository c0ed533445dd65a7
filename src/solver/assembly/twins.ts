// AssemblyScript. Skips a guess when renaming its colours, or swapping two of its pegs, gives a lower one that is just as good.

import { colorPlane, colors, firstUsePlane, repeats } from './planes';

/** Pairs of planes: a guess may not be lower in the second than in the first. */
const RULES = memory.data((12 + 45) * 8, 8);
let absentRulesEnd: usize = RULES;
let rulesEnd: usize = RULES;

/** Colours never played are interchangeable, and so are those that no candidate has. Both are bit sets. */
export function ruleOutTwins(unplayed: u32, absent: u32): void {
  rulesEnd = RULES;
  // With repeats, one absent colour can stand for them all.
  keepInOrder(absent, repeats);
  absentRulesEnd = rulesEnd;
  keepInOrder(unplayed & ~absent, false);
}

function keepInOrder(alike: u32, onlyLowest: bool): void {
  for (let rest = alike & (alike - 1), previous = ctz(alike); rest !== 0; rest &= rest - 1) {
    const color = ctz(rest);
    addRule(firstUsePlane(onlyLowest ? colors : previous), firstUsePlane(color));
    previous = color;
  }
}

/** Adds two interchangeable positions, the earlier first. */
export function ruleOutSwap(earlier: u32, later: u32): void {
  addRule(colorPlane(earlier), colorPlane(later));
}

function addRule(first: usize, second: usize): void {
  store<u32>(rulesEnd, first);
  store<u32>(rulesEnd, second, 4);
  rulesEnd += 8;
}

/** The lanes of a block that no rule excludes, a bit each. */
export function lanesWithoutLowerTwin(first: u32): u32 {
  return ~i8x16.bitmask(excludedBy(rulesEnd, first)) & 0xffff;
}

/** The lanes whose lower twin differs only in absent colours, and so stays its twin after any further guess. */
export function lanesWithLastingTwin(first: u32): v128 {
  return excludedBy(absentRulesEnd, first);
}

function excludedBy(end: usize, first: u32): v128 {
  let excluded = i8x16.splat(0);
  for (let rule = RULES; rule < end; rule += 8) {
    const earlier = v128.load(load<u32>(rule) + first);
    const later = v128.load(load<u32>(rule, 4) + first);
    excluded = v128.or(excluded, i8x16.lt_s(later, earlier));
  }
  return excluded;
}
