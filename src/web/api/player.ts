import type { Board } from '../../core/board.js';
import { saved } from '../state/saved.js';
import { answer, type Call, client } from './client.js';
import { Trouble } from './trouble.js';
import type { Statistics } from './types.js';

const savedToken = saved<string | null>('token', null);

let signingUp: Promise<string> | undefined;

export function hasPlayer(): boolean {
  return savedToken.read() !== null;
}

/** Calls as this browser's player, who is made when first needed and again if the server has forgotten them. */
export async function asPlayer<T>(call: (headers: { Authorization: string }) => Call<T>): Promise<T> {
  const send = (token: string): Promise<T> => answer(call({ Authorization: `Bearer ${token}` }));
  const token = await currentToken();
  try {
    return await send(token);
  } catch (error) {
    if (!Trouble.from(error).is('unauthorized')) throw error;
    if (savedToken.read() === token) savedToken.clear();
    return send(await currentToken());
  }
}

async function currentToken(): Promise<string> {
  const token = savedToken.read();
  if (token !== null) return token;
  // Calls that set out together must end up with the same player.
  signingUp ??= signUp().finally(() => {
    signingUp = undefined;
  });
  return signingUp;
}

async function signUp(): Promise<string> {
  const { token } = await answer(client.POST('/players'));
  savedToken.write(token);
  return token;
}

export function fetchStatistics(query: Board): Promise<Statistics> {
  return asPlayer((headers) => client.GET('/players/me', { headers, params: { query } }));
}

export async function erasePlayer(): Promise<void> {
  await asPlayer((headers) => client.DELETE('/players/me', { headers }));
  savedToken.clear();
}
