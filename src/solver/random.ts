import { unsafeUniformIntDistribution } from 'pure-rand/distribution/UnsafeUniformIntDistribution';
import { xoroshiro128plus } from 'pure-rand/generator/XoroShiro';

/** Draws a whole number from 0 up to, and not including, `below`. */
export type Random = (below: number) => number;

export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed | 0);
  // The first draws of neighbouring seeds are alike.
  for (let draw = 0; draw < 8; draw++) generator.unsafeNext();
  return (below) => unsafeUniformIntDistribution(0, below - 1, generator);
}

export function shuffled<T>(items: Iterable<T>, random: Random): T[] {
  const order = [...items];
  for (let last = order.length - 1; last > 0; last--) {
    const other = random(last + 1);
    [order[last], order[other]] = [order[other], order[last]];
  }
  return order;
}

/** A share of the items, picked by multiples of the golden ratio: evenly spread, with no period that a pattern in them could match. */
export function thinned<T>(items: readonly T[], share: number): T[] {
  return items.filter((_, index) => (index * 0.618_033_988_749_895) % 1 < share);
}
