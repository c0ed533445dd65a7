import type { CodeSet } from '../kernel/code-table.js';

/** Sets from this size up are few and dear to solve, so the flood of smaller ones must not push them out. */
const LARGE = 100;
const LARGE_BYTES = 24e6;
/** So little that entries die young: keeping more cost the garbage collector more than it saved the search. */
const SMALL_BYTES = 300e3;

/** What a search has learnt of each set: many different guesses lead to the same one. */
export class Memory<Fact> {
  readonly #small = new Shelf<Fact>(SMALL_BYTES);
  readonly #large = new Shelf<Fact>(LARGE_BYTES);

  recall(set: CodeSet, depth: number): Fact | undefined {
    return this.#shelfFor(set).find(set, depth);
  }

  remember(set: CodeSet, depth: number, fact: Fact): Fact {
    this.#shelfFor(set).add(set, depth, fact);
    return fact;
  }

  #shelfFor(set: CodeSet): Shelf<Fact> {
    return set.length < LARGE ? this.#small : this.#large;
  }
}

interface Entry<Fact> {
  readonly set: CodeSet;
  readonly depth: number;
  readonly fact: Fact;
  readonly sameHash: Entry<Fact> | undefined;
}

/** Roughly the bytes that an entry takes, besides 8 for each code. */
const ENTRY_BYTES = 320;

/** It is emptied when full. Sets recur within one branch of a search, so little that is lost is needed again. */
class Shelf<Fact> {
  readonly #capacity: number;
  #entries = new Map<number, Entry<Fact>>();
  #bytes = 0;

  constructor(bytes: number) {
    this.#capacity = bytes;
  }

  find(set: CodeSet, depth: number): Fact | undefined {
    let entry = this.#entries.get(hashOf(set));
    while (entry && !(entry.depth === depth && isSameSet(entry.set, set))) entry = entry.sameHash;
    return entry?.fact;
  }

  add(set: CodeSet, depth: number, fact: Fact): void {
    this.#bytes += ENTRY_BYTES + 8 * set.length;
    if (this.#bytes > this.#capacity) {
      this.#entries = new Map();
      this.#bytes = 0;
    }
    const hash = hashOf(set);
    this.#entries.set(hash, { set, depth, fact, sameHash: this.#entries.get(hash) });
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
