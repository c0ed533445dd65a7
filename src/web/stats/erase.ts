import { erasePlayer, savedToken } from '../api/player.js';
import { savedMoves } from '../match/moves.js';
import { savedOneDevice } from '../one-device/saved.js';
import { savedGames } from '../play/saved-games.js';
import { savedSolver } from '../solve/saved-solver.js';
import type { Queue } from '../state/outbox.js';
import { localStore } from '../state/store.js';

export const ERASURE_JOB = 'erasure';

/** The tokens whose players the server has yet to erase. Empty once it has, and null once the player has seen that. */
export const erasure = localStore<readonly string[] | null>('erasure', null);

/** The browser forgets at once, so whatever is played from here on belongs to a new player. */
export function eraseEverything(): void {
  const token = savedToken.get();
  erasure.update((tokens) => [...(tokens ?? []), ...(token ? [token] : [])]);
  forgetGames();
  savedSolver.clear();
  savedToken.clear();
}

/** Drops whatever only the present player's token can open. */
export function forgetGames(): void {
  for (const store of [savedOneDevice, savedMoves, savedGames]) store.clear();
}

export const erasureQueue: Queue = {
  store: erasure,
  jobs: () =>
    (erasure.get() ?? []).slice(0, 1).map((token) => ({
      id: ERASURE_JOB,
      step: token,
      async run() {
        await erasePlayer(token);
        return () => erasure.update((tokens) => tokens?.slice(1) ?? []);
      },
    })),
};
