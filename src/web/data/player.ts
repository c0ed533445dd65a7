import { Api } from '../../client/api.js';
import { isProblem } from '../../client/error.js';
import { learnTime } from './clock.js';
import { knownMatches, savedMoves } from './match-moves.js';
import { savedOneDevice } from './one-device.js';
import { isInMatch } from './play-state.js';
import { savedGames } from './saved-games.js';
import { localStore } from './store.js';

export const savedToken = localStore<string | null>('token', null);

/** Set when the server turns out not to know the player, until they have read that. */
export const isPlayerLost = localStore('player-lost', false);

/** For calls that are the same whoever makes them. */
export const server = new Api({ baseUrl: '.', onResponse: learnTime });

/** For calls as this browser's player, if it has one: a mere look makes none. */
export const asPlayer = server.with({ around: (send) => sendWithToken(send, async () => savedToken.get()) });

/** For calls that make something. The first of them makes the player too. */
export const asMaker = server.with({ around: (send) => sendWithToken(send, signUp) });

async function sendWithToken<T>(
  send: (token?: string) => Promise<T>,
  getToken: () => Promise<string | null>,
): Promise<T> {
  const token = await getToken();
  try {
    return await send(token ?? undefined);
  } catch (error) {
    if (token === null || !isProblem(error, 'unauthorized')) throw error;
    if (token === savedToken.get()) losePlayer();
    // A player who was erased or replaced in this browser wants nothing more to be sent.
    if (!isPlayerLost.get()) throw error;
    return send((await getToken()) ?? undefined);
  }
}

/** They were erased on another device, or the server has lost its data. */
function losePlayer(): void {
  forgetGames();
  savedToken.clear();
  isPlayerLost.update(() => true);
}

let signingUp: Promise<void> | undefined;

async function signUp(): Promise<string | null> {
  if (savedToken.get() !== null) return savedToken.get();
  signingUp ??= server
    .createPlayer()
    // Tabs that sign up together must end up with one player: the first to be saved.
    .then(({ token }) => savedToken.update((first) => first ?? token))
    .finally(() => {
      signingUp = undefined;
    });
  await signingUp;
  return savedToken.get();
}

/** A blank name is none, and without one theirs stays. */
export async function rename(name?: string): Promise<void> {
  if (name !== undefined) await asMaker.updatePlayer({ name: name.trim() || null });
}

/** Drops all that belongs to the present player. A board whose game has yet to be started belongs to nobody. */
export function forgetGames(): void {
  savedOneDevice.clear();
  savedMoves.clear();
  knownMatches.clear();
  savedGames.update((games) => games.filter((state) => state.game === null && !isInMatch(state)));
}
