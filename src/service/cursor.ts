import { invalidRequest } from '../core/error.js';
import type { Page, PageRequest } from '../store/repository.js';
import { sha256 } from './keys.js';

const DEFAULT_PAGE_SIZE = 20;

export interface PageQuery<Status = never> {
  status?: Status;
  limit?: number;
  cursor?: string;
}

export interface Listing<T> {
  items: T[];
  nextCursor: string | null;
}

/** Reads a page of a list. Its cursors carry a checksum of `list`, the list's name, and so fit no other. */
export async function listPage<T, Status>(
  list: string,
  { status, limit = DEFAULT_PAGE_SIZE, cursor }: PageQuery<Status>,
  read: (page: PageRequest<Status>) => Promise<Page<T>>,
): Promise<Listing<T>> {
  const from = cursor === undefined ? undefined : parseCursor(list, cursor);
  const { items, next } = await read({ status, limit, from });
  return { items, nextCursor: next === null ? null : makeCursor(list, next) };
}

function makeCursor(list: string, place: number): string {
  return `${place.toString(36)}-${sha256(`${list}:${place}`).slice(0, 16)}`;
}

function parseCursor(list: string, cursor: string): number {
  const place = Number.parseInt(cursor, 36);
  if (Number.isSafeInteger(place) && cursor === makeCursor(list, place)) return place;
  throw invalidRequest(
    'This is not a cursor of your list. Send the nextCursor of the page before as it came, or none for the first page.',
    '/cursor',
  );
}
