import type { Board } from '../../core/board.js';
import { localStore } from '../state/store.js';
import { answer, type Call, client, withTimeout } from './client.js';
import { ApiError } from './error.js';
import type { Statistics } from './types.js';

export const savedToken = localStore<string | null>('token', null);

type PlayerOptions = {
  headers: { Authorization: string };
  signal: AbortSignal;
};

let signingUp: Promise<string> | undefined;

/** Calls as this browser's player, who is made when first needed and again if the server has forgotten them. */
export async function asPlayer<T>(call: (options: PlayerOptions) => Call<T>): Promise<T> {
  const token = await currentToken();
  try {
    return await answer(call(optionsFor(token)));
  } catch (error) {
    if (!ApiError.from(error).is('unauthorized')) throw error;
    // The player was erased or replaced meanwhile. Whoever still wants this call will make it again.
    if (savedToken.get() !== token) throw new ApiError();
    savedToken.clear();
    return answer(call(optionsFor(await currentToken())));
  }
}

function optionsFor(token: string): PlayerOptions {
  return { headers: { Authorization: `Bearer ${token}` }, signal: withTimeout() };
}

async function currentToken(): Promise<string> {
  const token = savedToken.get();
  if (token !== null) return token;
  signingUp ??= signUp().finally(() => {
    signingUp = undefined;
  });
  return signingUp;
}

/** Tabs that sign up together must end up with one player: the first to be saved. */
async function signUp(): Promise<string> {
  const { token } = await answer(client.POST('/players', { signal: withTimeout() }));
  savedToken.update((first) => first ?? token);
  return savedToken.get() ?? token;
}

export function fetchStatistics(query: Board): Promise<Statistics> {
  return asPlayer((options) => client.GET('/players/me', { ...options, params: { query } }));
}

/** The player whose token this is, who need not be this browser's. */
export function fetchPlayer(token: string): Promise<Statistics> {
  return answer(client.GET('/players/me', optionsFor(token)));
}

/** A blank name is none. */
export async function rename(name: string): Promise<void> {
  await asPlayer((options) =>
    client.PATCH('/players/me', { ...options, body: { name: name.trim() || null } }),
  );
}

/** A token that the server does not know has no player left, as after an erasure whose answer was lost. */
export async function erasePlayer(token: string): Promise<void> {
  await answer(client.DELETE('/players/me', optionsFor(token))).catch((error) => {
    if (!ApiError.from(error).is('unauthorized')) throw error;
  });
}
