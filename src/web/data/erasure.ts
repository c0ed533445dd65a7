import { ignoring } from '../../client/error.js';
import { savedOneDevice } from './one-device.js';
import type { Queue } from './outbox.js';
import { forgetGames, savedToken, server } from './player.js';
import { savedGames } from './saved-games.js';
import { savedPuzzles } from './saved-puzzles.js';
import { savedSolver } from './saved-solver.js';
import { localStore } from './store.js';

export const ERASURE_LINE = 'erasure';

/** The tokens whose players the server has yet to erase. Empty once it has, and null once the player has seen that. */
export const erasure = localStore<readonly string[] | null>('erasure', null);

/** The browser forgets at once, so whatever is played from here on belongs to a new player. */
export function eraseEverything(): void {
  const token = savedToken.get();
  erasure.update((tokens) => [...(tokens ?? []), ...(token ? [token] : [])]);
  forgetGames();
  clearBoards();
  savedToken.clear();
}

export function clearBoards(): void {
  for (const store of [savedGames, savedOneDevice, savedSolver, savedPuzzles]) store.clear();
}

export const erasureQueue: Queue = {
  store: erasure,
  deliveries: () =>
    (erasure.get() ?? []).slice(0, 1).map((token) => ({
      id: ERASURE_LINE,
      step: token,
      async run() {
        // A token that the server does not know has no player left, as after an erasure whose answer was lost.
        await server.with({ token }).deletePlayer().catch(ignoring('unauthorized'));
        return () => erasure.update((tokens) => tokens?.slice(1) ?? []);
      },
    })),
};
