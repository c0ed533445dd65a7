import { invalidRequest } from '../core/error.js';
import { sha256 } from './keys.js';

/** A place in one player's list, with a checksum that tells it from a made-up or damaged one. */
export function makeCursor(playerId: string, place: number): string {
  return `${place.toString(36)}-${sha256(`${playerId}:${place}`).slice(0, 16)}`;
}

export function parseCursor(playerId: string, cursor: string): number {
  const place = Number.parseInt(cursor, 36);
  if (Number.isSafeInteger(place) && cursor === makeCursor(playerId, place)) return place;
  throw invalidRequest(
    'This is not a cursor of your list. Send the nextCursor of the page before as it came, or none for the first page.',
    '/cursor',
  );
}
