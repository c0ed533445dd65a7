import { type Code, compareCodes } from '../core/code.js';
import type { Evaluation } from './types.js';

const HARDEST_LISTED = 20;

/** Counts the guesses that a strategy took. The order in which secrets are added changes nothing. */
export class Tally {
  readonly #solvedIn: number[] = [];
  #slowest: Code[] = [];

  add(secret: Code, guesses: number): void {
    if (guesses > this.#solvedIn.length) this.#slowest = [];
    while (this.#solvedIn.length < guesses) this.#solvedIn.push(0);
    this.#solvedIn[guesses - 1]++;
    if (guesses === this.#solvedIn.length) this.#slowest.push(secret);
  }

  evaluation(): Evaluation {
    const secrets = this.#solvedIn.reduce((sum, count) => sum + count, 0);
    const totalGuesses = this.#solvedIn.reduce((sum, count, index) => sum + count * (index + 1), 0);
    return {
      secrets,
      totalGuesses,
      averageGuesses: totalGuesses / secrets,
      worstCase: this.#solvedIn.length,
      solvedIn: [...this.#solvedIn],
      hardest: this.#slowest.toSorted(compareCodes).slice(0, HARDEST_LISTED),
    };
  }
}
