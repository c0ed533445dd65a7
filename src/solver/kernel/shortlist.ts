export interface RatedGuess {
  readonly guess: number;
  readonly rating: number;
}

/** The `keep` guesses with the lowest ratings. Offered from the lowest code up, it breaks ties for the lowest. */
export class Shortlist {
  /** Only a guess rated below this can still get in. */
  ceiling: number;
  offers = 0;
  readonly #keep: number;
  #guesses: RatedGuess[] = [];

  constructor(keep: number, ceiling: number) {
    this.#keep = keep;
    this.ceiling = ceiling;
  }

  offer(guess: number, rating: number): void {
    if (rating >= this.ceiling) return;
    this.offers++;
    if (this.#keep === 1) {
      this.#guesses[0] = { guess, rating };
      this.ceiling = rating;
    } else if (this.#guesses.push({ guess, rating }) >= 2 * this.#keep) {
      // Sorting only once the list has doubled keeps each offer cheap.
      this.ceiling = this.guesses()[this.#keep - 1].rating;
    }
  }

  /** Lowest rating first. */
  guesses(): RatedGuess[] {
    if (this.#guesses.length > 1) {
      this.#guesses = this.#guesses.sort((a, b) => a.rating - b.rating).slice(0, this.#keep);
    }
    return this.#guesses;
  }
}
