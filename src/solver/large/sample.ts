import { type Board, countCodes } from '../../core/board.js';
import { type Code, codeAt, compareCodes, makeCode } from '../../core/code.js';
import type { History } from '../../core/history.js';
import { type Budget, MILLISECOND } from '../budget.js';
import { type Random, seededRandom, shuffled } from '../random.js';
import { countArrangements, findAny, Mixes, Placer } from './constraints.js';

/** What could be learnt of the candidates on a board too large to list. */
export interface Sample {
  /** Every candidate, lowest first, if they are as many as `count`; otherwise some drawn at random. */
  readonly codes: readonly Code[];
  readonly count: number | null;
  /** The count, or else an estimate of it. */
  readonly size: number;
  /** Only where every candidate was visited. */
  readonly census?: Census;
}

/** Up to a few million codes, each held as one number. */
class Census {
  /** By position and then colour, the codes that have that peg. */
  readonly pegCounts: number[][];
  readonly #board: Board;
  readonly #indexes: number[] = [];

  constructor({ pegs, colors }: Board) {
    this.#board = { pegs, colors, repeats: true };
    this.pegCounts = Array.from({ length: pegs }, () => new Array<number>(colors).fill(0));
  }

  add(colors: readonly number[]): void {
    let index = 0;
    for (let position = 0; position < colors.length; position++) {
      this.pegCounts[position][colors[position]]++;
      index = index * this.#board.colors + colors[position];
    }
    this.#indexes.push(index);
  }

  page(offset: number, limit: number): Code[] {
    const indexes = Float64Array.from(this.#indexes)
      .sort()
      .subarray(offset, offset + limit);
    return Array.from(indexes, (index) => codeAt(this.#board, index));
  }
}

const SAMPLE_SIZE = 4000;
const QUICK_COUNT = 20 * MILLISECOND;
const SAMPLING = 120 * MILLISECOND;
const LONG_COUNT = 450 * MILLISECOND;
/** Counting is not tried again when the sample points to more candidates than this. */
const MOST_WORTH_COUNTING = 200_000;

/**
 * Many candidates are easy to draw at random, and few are easy to count, so it tries both. It returns only with
 * a candidate or with proof that there is none, unless the budget runs out first.
 */
export function sampleCandidates(board: Board, history: History, budget: Budget): Sample {
  const mixes = new Mixes(board, history, budget);
  const random = seededRandom(history.length);
  const count = (work: number): Sample => countAll(board, history, mixes, random, budget.share(work));

  const quick = count(QUICK_COUNT);
  if (quick.count !== null) return quick;
  const sampled = draw(board, history, mixes, random, budget.share(SAMPLING));
  if (history.length === 0) return { ...sampled, count: countCodes(board) };
  if (sampled.size > MOST_WORTH_COUNTING) return sampled;

  const counted = count(LONG_COUNT);
  if (counted.count !== null) return counted;
  const codes = [...new Set([...sampled.codes, ...counted.codes, ...quick.codes])].slice(0, SAMPLE_SIZE);
  if (codes.length > 0)
    return { codes, count: null, size: Math.max(sampled.size, counted.size, codes.length) };
  const code = findAny(board, history, budget);
  return code ? { codes: [code], count: null, size: 1 } : { codes: [], count: 0, size: 0 };
}

/** Goes through the mixes in random order, so that what it finds is spread out even if it cannot finish. */
function countAll(board: Board, history: History, mixes: Mixes, random: Random, budget: Budget): Sample {
  const placer = new Placer(board, history, budget);
  const codes: Code[] = [];
  const census = new Census(board);
  let seen = 0;
  // A reservoir: every candidate seen has the same chance of being among those kept.
  const keep = (colors: readonly number[]): boolean => {
    census.add(colors);
    const slot = seen++ < SAMPLE_SIZE ? codes.length : random(seen);
    if (slot < SAMPLE_SIZE) codes[slot] = makeCode(colors);
    return true;
  };
  const finished = budget.attempt(() => {
    budget.spend(50 * mixes.count);
    const order = shuffled(Array(mixes.count).keys(), random);
    return order.every((index) => placer.placeAll(mixes.at(index), keep));
  });
  codes.sort(compareCodes);
  return finished ? { codes, count: seen, size: seen, census } : { codes, count: null, size: seen };
}

/** Draws uniformly among the codes whose mix fits, and keeps those whose blacks fit too. */
function draw(board: Board, history: History, mixes: Mixes, random: Random, budget: Budget): Sample {
  const runningTotals = new Float64Array(mixes.count);
  let total = 0;
  for (let index = 0; index < mixes.count; index++) {
    total += countArrangements(mixes.at(index));
    runningTotals[index] = total;
  }

  const placer = new Placer(board, history, budget);
  const codes = new Set<Code>();
  // Several shuffles of each mix drawn: the harder the blacks are to hit, the less that skews the sample.
  const shuffles = 1 + history.length ** 2;
  let tries = 0;
  let hits = 0;
  budget.attempt(() => {
    while (codes.size < SAMPLE_SIZE) {
      budget.spend(1500);
      const mix = mixes.at(firstAbove(runningTotals, random(total)));
      const pegs: number[] = [];
      for (const [color, count] of mix.entries()) for (let nth = 0; nth < count; nth++) pegs.push(color);
      for (let shuffle = 0; shuffle < shuffles; shuffle++, tries++) {
        if (!placer.placeAtRandom(pegs, random)) continue;
        hits++;
        codes.add(makeCode(pegs));
        budget.spend(1000);
      }
    }
  });
  return { codes: [...codes], count: null, size: Math.max(codes.size, Math.round((total * hits) / tries)) };
}

function firstAbove(rising: Float64Array, value: number): number {
  let low = 0;
  for (let high = rising.length - 1; low < high; ) {
    const middle = (low + high) >> 1;
    if (rising[middle] > value) high = middle;
    else low = middle + 1;
  }
  return low;
}
