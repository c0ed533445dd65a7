import type { CodeSet } from '../kernel/code-table.js';

interface Entry<Fact> {
  readonly set: CodeSet;
  readonly depth: number;
  readonly fact: Fact;
  readonly sameHash: Entry<Fact> | undefined;
}

/** Roughly the bytes that an entry takes, besides 8 for each code. */
const ENTRY_BYTES = 320;
const CAPACITY_BYTES = 48e6;

/** What a search has learnt of each set: many different guesses lead to the same one. */
export class Memory<Fact> {
  #entries = new Map<number, Entry<Fact>>();
  #bytes = 0;

  recall(set: CodeSet, depth: number): Fact | undefined {
    let entry = this.#entries.get(hashOf(set));
    while (entry && !(entry.depth === depth && isSameSet(entry.set, set))) entry = entry.sameHash;
    return entry?.fact;
  }

  remember(set: CodeSet, depth: number, fact: Fact): Fact {
    this.#bytes += ENTRY_BYTES + 8 * set.length;
    if (this.#bytes > CAPACITY_BYTES) {
      // Sets recur within one branch of the search, so what is lost is mostly no longer needed.
      this.#entries = new Map();
      this.#bytes = 0;
    }
    const hash = hashOf(set);
    this.#entries.set(hash, { set, depth, fact, sameHash: this.#entries.get(hash) });
    return fact;
  }
}

/** 30 bits, which V8 keeps as a small integer. */
function hashOf(set: CodeSet): number {
  let hash = 0;
  for (let index = 0; index < set.length; index++)
    hash = Math.imul(hash ^ (hash >>> 15) ^ set[index], 0x9e3779b1);
  return hash >>> 2;
}

function isSameSet(a: CodeSet, b: CodeSet): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}
