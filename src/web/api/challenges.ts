import { answer, client, once, withTimeout } from './client.js';
import { ApiError } from './error.js';
import { asPlayer, savedToken } from './player.js';
import type { Challenge, Listing, NewChallengeRequest } from './types.js';

export function makeChallenge(body: NewChallengeRequest, key: string): Promise<Challenge> {
  return asPlayer((options) => client.POST('/challenges', { ...options, params: once(key), body }));
}

/** A mere look at the results makes no player. */
export function fetchChallenge(key: string): Promise<Challenge> {
  const get = (options: object) => client.GET('/challenges/{key}', { ...options, params: { path: { key } } });
  return savedToken.get() === null ? answer(get({ signal: withTimeout() })) : asPlayer(get);
}

export function fetchChallenges(cursor?: string): Promise<Listing<Challenge>> {
  return asPlayer((options) =>
    client.GET('/challenges', { ...options, params: { query: { cursor, limit: 10 } } }),
  );
}

/** It may be gone already, as when the answer to an earlier call was lost. */
export async function deleteChallenge(key: string): Promise<void> {
  await asPlayer((options) =>
    client.DELETE('/challenges/{key}', { ...options, params: { path: { key } } }),
  ).catch((error) => {
    if (!ApiError.from(error).is('not-found')) throw error;
  });
}
