import type { Code } from '../../core/code.js';
import { client, once, withTimeout } from './client.js';
import { asPlayer } from './player.js';
import type { Listing, Match, NewMatchRequest } from './types.js';

/** Makes a match, or joins one. */
export function startMatch(body: NewMatchRequest, key: string): Promise<Match> {
  return asPlayer((options) => client.POST('/matches', { ...options, params: once(key), body }));
}

/** Leaves the answer ample time to arrive before the call counts as lost. */
const WAIT_SECONDS = 20;

/** With `after`, the server holds the answer back until the match is past that version, or the wait is over. */
export function fetchMatch(id: string, signal: AbortSignal, after?: number): Promise<Match> {
  const query = after === undefined ? {} : { after, wait: WAIT_SECONDS };
  return asPlayer((options) =>
    client.GET('/matches/{id}', { ...options, signal: withTimeout(signal), params: { path: { id }, query } }),
  );
}

export function fetchMatches(query: {
  status?: Match['status'];
  limit: number;
  cursor?: string;
}): Promise<Listing<Match>> {
  return asPlayer((options) => client.GET('/matches', { ...options, params: { query } }));
}

/** The computer plays its whole game before it answers, and to ask again is to make it start over. */
const COMPUTER_TIMEOUT_MS = 300_000;

export function sendSecret(
  id: string,
  body: { secret: Code; round: number },
  isComputer: boolean,
): Promise<Match> {
  return asPlayer((options) =>
    client.POST('/matches/{id}/secrets', {
      ...options,
      signal: isComputer ? withTimeout(undefined, COMPUTER_TIMEOUT_MS) : options.signal,
      params: { path: { id } },
      body,
    }),
  );
}

export function resignMatch(id: string): Promise<Match> {
  return asPlayer((options) => client.POST('/matches/{id}/resign', { ...options, params: { path: { id } } }));
}
