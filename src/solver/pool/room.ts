import { MastermindError } from '../../core/error.js';

/** Counts the places that jobs of one kind hold, waiting or running. One client may have half of them. */
export class Room {
  readonly #places: number;
  readonly #heldBy = new Map<string, number>();
  #held = 0;

  constructor(places: number) {
    this.#places = places;
  }

  get held(): number {
    return this.#held;
  }

  /** Takes places, or refuses as `unavailable`. Returns the function that gives them back. */
  enter(wanted: number, client?: string): () => void {
    const share = this.#places / 2;
    const places = Math.min(wanted, share);
    if (client !== undefined && (this.#heldBy.get(client) ?? 0) + places > share) {
      throw full('You already have your share of the solver. Wait for your other requests to be answered.');
    }
    if (this.#held + places > this.#places) {
      throw full('The solver has too many requests of this size waiting. Try again in a moment.');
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

function full(message: string): MastermindError {
  return new MastermindError(message, { kind: 'unavailable' });
}
