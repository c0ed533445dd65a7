/** A way to rate a guess by the sizes of the parts that it splits the candidates into. Lower is better. */
export interface Measure {
  /** The rating is the sum of each part's weight; or, with no weights, the size of the largest part. */
  readonly weights?: Weights;
  /** Taken off the rating of a guess that could be the secret. */
  readonly hitBonus: number;
  /** No guess is rated below this on a set of this size, so a search that reaches it can stop. */
  ideal(size: number): number;
  /** Cheap tests that every guess rated below the ceiling passes. They only save time. */
  cutoffs?(size: number, ceiling: number): Cutoffs;
}

export interface Cutoffs {
  /** A part's codes beyond this many overflow. */
  readonly cap: number;
  /** At most this many codes overflow in all. */
  readonly overflow: number;
  /** The number of parts, with all black counted twice, less the codes that overflow, is at least this. */
  readonly leastParts: number;
}

/** A measure that never rates a guess above its true cost. The kernel can tighten it by looking one guess further. */
export interface LowerBound extends Measure {
  readonly weights: Weights;
  /** Guesses left, the one being rated included. */
  readonly depth: number;
  /** Whether the cost is the secrets not found in time, rather than the guesses in all. */
  readonly countsMisses: boolean;
}

/** A number for each size of part, worked out once. An empty part weighs nothing. */
export class Weights {
  readonly #weigh: (size: number) => number;
  #bySize = new Float64Array(1);

  constructor(weigh: (size: number) => number) {
    this.#weigh = weigh;
  }

  of(size: number): number {
    return this.upTo(size)[size];
  }

  upTo(size: number): Float64Array {
    if (size >= this.#bySize.length) {
      const known = this.#bySize;
      this.#bySize = new Float64Array(Math.max(size + 1, 2 * known.length));
      this.#bySize.set(known);
      for (let next = known.length; next < this.#bySize.length; next++)
        this.#bySize[next] = this.#weigh(next);
    }
    return this.#bySize;
  }
}
