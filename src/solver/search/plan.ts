/** A way to find every secret in a set. Only its first guess is kept: the rest can be searched for again. */
export interface Plan {
  readonly guess: number;
  /** Guesses in all, summed over the secrets. */
  readonly total: number;
  /** Guesses for the slowest secret. */
  readonly worst: number;
}
