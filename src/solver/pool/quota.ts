import { MastermindError } from '../../core/error.js';

/** Counts the places that calls of one kind hold, waiting or running. One client may have half of them. */
export class Quota {
  readonly #places: number;
  readonly #heldBy = new Map<string, number>();
  #held = 0;

  constructor(places: number) {
    this.#places = places;
  }

  get held(): number {
    return this.#held;
  }

  /** Takes places, or refuses. Returns the function that gives them back. */
  enter(wanted: number, client?: string): () => void {
    const share = this.#places / 2;
    const places = Math.min(wanted, share);
    if (client !== undefined && (this.#heldBy.get(client) ?? 0) + places > share) {
      throw new MastermindError(
        'You already have your share of the solver. Wait for your other requests to be answered.',
        { kind: 'rate-limited' },
      );
    }
    if (this.#held + places > this.#places) {
      throw new MastermindError(
        'The solver has too many requests of this size waiting. Try again in a moment.',
        { kind: 'unavailable' },
      );
    }
    this.#count(places, client);
    return () => this.#count(-places, client);
  }

  #count(places: number, client?: string): void {
    this.#held += places;
    if (client === undefined) return;
    const held = (this.#heldBy.get(client) ?? 0) + places;
    if (held === 0) this.#heldBy.delete(client);
    else this.#heldBy.set(client, held);
  }
}
