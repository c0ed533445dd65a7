import type { Code, Suspect, WrittenTurn } from './written.js';

/** Every way to be refused, with the facts that go with it. */
export type Refusal =
  | {
      kind: 'invalid-request' | 'invalid-code' | 'invalid-feedback';
      /** The field at fault, as a JSON pointer into the request. */
      pointer: string;
    }
  | { kind: 'contradictory-feedback'; turn: number; suspects: Suspect[]; suspectsComplete: boolean }
  | { kind: 'ruled-out'; turn: number }
  | { kind: 'incomplete-tree'; secret: Code; path: WrittenTurn[] }
  | { kind: 'too-large' | 'game-over' | 'game-in-progress' | 'turn-conflict' | 'not-deletable' }
  | { kind: 'match-full' | 'not-found' | 'unauthorized' | 'rate-limited' | 'unavailable' };

/**
 * An expected failure, whose message is written for the person who caused it.
 * The refusal is plain data, so that it can cross from a worker thread.
 */
export class MastermindError extends Error {
  override readonly name = 'MastermindError';
  readonly refusal: Refusal;

  constructor(message: string, refusal: Refusal, options?: ErrorOptions) {
    super(message, options);
    this.refusal = refusal;
  }
}

export function invalidRequest(message: string, pointer: string): MastermindError {
  return new MastermindError(message, { kind: 'invalid-request', pointer });
}

export function tooLarge(message: string): MastermindError {
  return new MastermindError(message, { kind: 'too-large' });
}
