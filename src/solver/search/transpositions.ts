import type { CodeSet, CodeTable } from '../kernel/code-table.js';

/** 128 bits that stand for a set and a depth. */
export type Key = readonly [number, number, number, number];

/** `width` keeps a lookahead's costs apart from proven ones. */
export function keyOfSet(table: CodeTable, set: CodeSet, depth: number, width = 0): Key {
  const hash = table.fingerprint(set);
  const salt = Math.imul(256 * width + Math.min(depth, 255), 0x9e3779b1);
  return [hash[0] ^ salt, hash[1], hash[2], hash[3]];
}

/** What is known of a set's cost. */
export interface Cost {
  /** It is at least this. */
  readonly bound: number;
  /** Whether it is exactly that. */
  readonly isExact: boolean;
}

/** An entry is the key's four numbers and the cost. */
const ENTRY = 5;
const ENTRIES_A_BUCKET = 3;
/** A cache line. */
const BUCKET = 16;
const FIRST_BYTES = 4096;
const MOST_BYTES = 16 * 2 ** 20;
const INFINITE = 2 ** 29;

/**
 * What a search has learnt of each set: many different guesses lead to the same one. A full bucket drops its
 * cheapest set, which is the quickest to solve again.
 */
export class TranspositionTable {
  #words: Int32Array;
  #roomToGrow: number;

  /** Without a buffer it grows as needed. A buffer's size is a power of two; threads can share it, and a file hold it. */
  constructor(buffer?: ArrayBufferLike) {
    this.#words = new Int32Array(buffer ?? new ArrayBuffer(FIRST_BYTES));
    this.#roomToGrow = buffer ? Infinity : this.#words.length / BUCKET;
  }

  get(key: Key): Cost | undefined {
    const words = this.#words;
    const bucket = this.#bucketOf(key[0]);
    for (let at = bucket; at < bucket + ENTRIES_A_BUCKET * ENTRY; at += ENTRY) {
      const value = words[at + 4];
      if (!holds(words, at, key, value)) continue;
      return { bound: value >> 1 === INFINITE ? Infinity : value >> 1, isExact: (value & 1) === 1 };
    }
    return undefined;
  }

  set(key: Key, { bound, isExact }: Cost): void {
    if (--this.#roomToGrow < 0) this.#grow();
    this.#put(key, 2 * Math.min(bound, INFINITE) + Number(isExact));
  }

  #put(key: Key, value: number): void {
    const words = this.#words;
    const bucket = this.#bucketOf(key[0]);
    let slot = bucket;
    for (let at = bucket; at < bucket + ENTRIES_A_BUCKET * ENTRY; at += ENTRY) {
      if (holds(words, at, key, words[at + 4])) {
        slot = at;
        break;
      }
      if (worthOf(words, at) < worthOf(words, slot)) slot = at;
    }
    words[slot] = key[0];
    words[slot + 1] = key[1];
    words[slot + 2] = key[2];
    // Mixing the value in makes an entry that another thread has half written match no key.
    words[slot + 3] = key[3] ^ value;
    words[slot + 4] = value;
  }

  #grow(): void {
    const old = this.#words;
    this.#words = new Int32Array(4 * old.length);
    this.#roomToGrow = this.#words.byteLength < MOST_BYTES ? this.#words.length / BUCKET : Infinity;
    for (let bucket = 0; bucket < old.length; bucket += BUCKET) {
      for (let at = bucket; at < bucket + ENTRIES_A_BUCKET * ENTRY && old[at] !== 0; at += ENTRY)
        this.#put([old[at], old[at + 1], old[at + 2], old[at + 3] ^ old[at + 4]], old[at + 4]);
    }
  }

  #bucketOf(hash: number): number {
    return (hash * BUCKET) & (this.#words.length - 1);
  }
}

function holds(words: Int32Array, at: number, key: Key, value: number): boolean {
  return (
    words[at] === key[0] &&
    words[at + 1] === key[1] &&
    words[at + 2] === key[2] &&
    (words[at + 3] ^ value) === key[3]
  );
}

function worthOf(words: Int32Array, at: number): number {
  return words[at] === 0 ? -1 : words[at + 4];
}
