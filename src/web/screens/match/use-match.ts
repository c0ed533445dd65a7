import { useLayoutEffect, useState } from 'preact/hooks';
import type { ApiError } from '../../data/error.js';
import { knownMatches } from '../../data/match-moves.js';
import { newPlayState, type PlayState, receiveGame } from '../../data/play-state.js';
import { rulesAfter } from '../../data/rules.js';
import { openGame, savedGames, updateGame } from '../../data/saved-games.js';
import { useStore } from '../../data/store.js';
import type { Game, Match } from '../../data/types.js';
import type { Request } from '../../data/use-request.js';
import { watchMatch } from './watch.js';

/** A match, kept up to date. Through an error the last that was known of it stays. */
export function useMatch(id: string): Request<Match> {
  const data = useStore(knownMatches)[id];
  const [error, setError] = useState<ApiError>();
  const [retries, setRetries] = useState(0);
  useLayoutEffect(() => {
    const controller = new AbortController();
    void watchMatch(id, controller.signal, setError);
    return () => controller.abort();
  }, [id, retries]);
  return { data, error, waiting: data === undefined, retry: () => setRetries((count) => count + 1) };
}

/** The player's game in a match, as one of the saved games: so it has their notes, and its moves go through the outbox. */
export function useMatchGame(game: Game): PlayState {
  // Tabs that open it together save it under one key.
  const fresh = newPlayState(game.id, rulesAfter(game), game);
  const state = useStore(savedGames).find((state) => state.game?.id === game.id) ?? fresh;
  useLayoutEffect(() => void openGame(fresh), [game.id]);
  const hasNews = isBehind(state, game);
  useLayoutEffect(() => {
    if (hasNews) updateGame(state.key, (state) => (isBehind(state, game) ? receiveGame(state, game) : state));
  }, [hasNews, game]);
  return state;
}

/** The game went on at another device, or ended with the match. A move on its way will find that out by itself. */
function isBehind({ game: saved, pending }: PlayState, game: Game): boolean {
  if (saved?.status !== 'playing' || pending.length > 0) return false;
  return game.status !== 'playing' || game.guesses.length > saved.guesses.length;
}
