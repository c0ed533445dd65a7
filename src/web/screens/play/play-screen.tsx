import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { today } from '../../data/clock.js';
import { redirectTo, renameVisit } from '../../data/navigation.js';
import { routeToMatch } from '../../data/one-device.js';
import { type PlayState, refresh } from '../../data/play-state.js';
import { parseRoute, type Route } from '../../data/route.js';
import { gameAt, openGame, savedGames, stateOf, updateGame } from '../../data/saved-games.js';
import { onShown, useStore, visitStore } from '../../data/store.js';
import { ChallengeLink, GameLink } from './links.js';
import { SoloGame } from './solo-game.js';

/** An address such as `#/new` fits many boards. This is the key of the one that was opened there. */
const visitedKey = visitStore<string | null>('game', null);

/** Finds the game that the address means: in this browser if it can, or else on the server. */
export function PlayScreen({ route }: { route: Route }): VNode | null {
  // Null where only the server can tell.
  const [key, setKey] = useState<string | null>();
  useLayoutEffect(() => {
    const games = savedGames.get();
    const found = games.find(({ key }) => key === visitedKey.get()) ?? gameAt(route, games, today());
    setKey(found ? openGame(found) : null);
  }, []);

  if (key) return <SavedGame gameKey={key} />;
  if (key === undefined || !('id' in route)) return null;
  const Opening = route.screen === 'challenge' ? ChallengeLink : GameLink;
  return <Opening id={route.id} onFound={(game) => setKey(openGame(stateOf(game)))} />;
}

function SavedGame({ gameKey }: { gameKey: string }): VNode | null {
  const games = useStore(savedGames);
  const state = games.find(({ key }) => key === gameKey);
  const match = state?.game && routeToMatch(state.game, state.key);
  useLayoutEffect(() => onShown(() => updateGame(gameKey, refresh)), []);
  useLayoutEffect(() => {
    const here = parseRoute(location.hash);
    if (state === undefined) {
      // It has been erased, or another tab has saved its game under another key.
      redirectTo(gameAt(here, games, today()) ? here : { screen: 'play' });
    } else if (match) {
      redirectTo(match);
    } else if (state.game !== null || here.screen !== 'play') {
      // Until there is a game to name, the front page stays the front page.
      renameVisit(routeOf(state));
      visitedKey.update(() => gameKey);
    }
  }, [state === undefined, state?.game?.id]);
  return state && !match ? <SoloGame state={state} /> : null;
}

/** A challenge keeps the address that a friend can open too. */
function routeOf({ game, rules, secret }: PlayState): Route {
  if (game === null) return { screen: 'new', rules };
  return game.challenge && !secret
    ? { screen: 'challenge', id: game.challenge }
    : { screen: 'game', id: game.id };
}
