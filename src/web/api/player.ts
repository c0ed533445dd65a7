import type { Board } from '../../core/board.js';
import { saved } from '../state/saved.js';
import { answer, type Call, client } from './client.js';
import { Trouble } from './trouble.js';
import type { Statistics } from './types.js';

const savedToken = saved<string | null>('token', null);

/** A connection can die without a word. Past this, a call counts as lost and is made again. */
const PATIENCE_MS = 30_000;

type PlayerOptions = {
  headers: { Authorization: string };
  signal: AbortSignal;
};

let signingUp: Promise<string> | undefined;

export function hasPlayer(): boolean {
  return savedToken.read() !== null;
}

/** Calls as this browser's player, who is made when first needed and again if the server has forgotten them. */
export async function asPlayer<T>(call: (options: PlayerOptions) => Call<T>): Promise<T> {
  const send = (token: string): Promise<T> =>
    answer(call({ headers: { Authorization: `Bearer ${token}` }, signal: AbortSignal.timeout(PATIENCE_MS) }));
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
  const { token } = await answer(client.POST('/players', { signal: AbortSignal.timeout(PATIENCE_MS) }));
  savedToken.write(token);
  return token;
}

export function fetchStatistics(query: Board): Promise<Statistics> {
  return asPlayer((options) => client.GET('/players/me', { ...options, params: { query } }));
}

export async function erasePlayer(): Promise<void> {
  await asPlayer((options) => client.DELETE('/players/me', options));
  savedToken.clear();
}
