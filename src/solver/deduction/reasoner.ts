// The reasoner knows no techniques. A fact follows from some turns when it is true of every code that fits them
// and the facts so far, so it tries the turns alone, then in pairs, then in threes, then all together.

import type { Bits, Claim, Remaining } from './code-bits.js';

const MOST_TURNS_TRIED = 3;

export interface Inference {
  /** Counted from 1. */
  readonly turns: number[];
  /** Everything new that follows, however much of it is implied by the rest. */
  readonly learnt: Claim[];
  /** The codes that the facts allowed before, and allow now. */
  readonly before: Remaining;
  readonly after: Remaining;
}

/** Infers until the rows tell no more. Each row is the codes that fit one turn, and some code must fit them all. */
export function* infer(
  claims: readonly Claim[],
  all: Remaining,
  rows: readonly Bits[],
): Generator<Inference> {
  const candidates = withinAll(all, rows);
  // Only what all the turns show can follow from some of them.
  let unknown = claims.filter(({ codes }) => candidates.isAllWithin(codes) && !all.isAllWithin(codes));
  let allowed = all;
  while (unknown.length > 0) {
    let next: Inference | undefined;
    for (let size = 1; size <= MOST_TURNS_TRIED && !next; size++)
      next = mostTelling(unknown, allowed, rows, size);
    const step =
      next ??
      inference(
        rows.map((_, index) => index + 1),
        unknown,
        allowed,
      );
    yield step;
    unknown = unknown.filter((claim) => !step.learnt.includes(claim));
    allowed = step.after;
  }
}

export function withinAll(codes: Remaining, sets: readonly Bits[]): Remaining {
  return sets.reduce((left, set) => left.within(set), codes);
}

/** Of the sets of `size` turns that tell anything, the one whose facts rule out the most codes; the earliest of equals. */
function mostTelling(
  unknown: readonly Claim[],
  allowed: Remaining,
  rows: readonly Bits[],
  size: number,
): Inference | undefined {
  let best: Inference | undefined;
  let fewest = Number.POSITIVE_INFINITY;
  const extend = (turns: number[], fitting: Remaining): void => {
    if (turns.length < size) {
      for (let index = turns.at(-1) ?? 0; index <= rows.length - size + turns.length; index++)
        extend([...turns, index + 1], fitting.within(rows[index]));
      return;
    }
    const learnt = unknown.filter(({ codes }) => fitting.isAllWithin(codes));
    if (learnt.length === 0) return;
    const step = inference(turns, learnt, allowed);
    const left = step.after.size;
    if (left < fewest) [best, fewest] = [step, left];
  };
  extend([], allowed);
  return best;
}

function inference(turns: number[], learnt: Claim[], before: Remaining): Inference {
  return {
    turns,
    learnt,
    before,
    after: withinAll(
      before,
      learnt.map(({ codes }) => codes),
    ),
  };
}
