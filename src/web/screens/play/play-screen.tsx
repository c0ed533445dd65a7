import { useQuery } from '@tanstack/preact-query';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { today } from '../../data/clock.js';
import { redirectTo, renameVisit } from '../../data/navigation.js';
import { type PlayState, refresh } from '../../data/play-state.js';
import { asMaker, asPlayer } from '../../data/player.js';
import { progressOf } from '../../data/requests.js';
import { parseRoute, type Route } from '../../data/route.js';
import { gameAt, openGame, savedGames, stateOf, updateGame } from '../../data/saved-games.js';
import { onShown, useStore, visitStore } from '../../data/store.js';
import { NOT_YOURS } from '../../game/words.js';
import { Progress } from '../../ui/notice.js';
import { DeadEnd, Page } from '../../ui/page.js';
import { SoloGame } from './solo-game.js';

/** An address such as `#/new` fits many boards. This is the key of the one that was opened there. */
const visitedKey = visitStore<string | null>('game', null);

/** Finds the game that the address means: in this browser if it can, or else on the server. */
export function PlayScreen({ route }: { route: Route }): VNode | null {
  const [key, setKey] = useState<string>();
  const [isSaved, setSaved] = useState(true);
  useLayoutEffect(() => {
    const games = savedGames.get();
    const found = games.find(({ key }) => key === visitedKey.get()) ?? gameAt(route, games, today());
    if (found) setKey(openGame(found));
    else setSaved(false);
  }, []);

  const id = 'id' in route ? route.id : '';
  const isChallenge = route.screen === 'challenge';
  // The same key from every tab and at every visit, so that a player has one game for a challenge.
  const opening = useQuery({
    queryKey: ['opening', id],
    queryFn: () =>
      isChallenge ? asMaker.createGame({ challenge: id }, `challenge-link-${id}`) : asPlayer.getGame(id),
    enabled: !isSaved && !key,
  });
  useLayoutEffect(() => opening.data && setKey(openGame(stateOf(opening.data))), [opening.data]);

  if (key) return <SavedGame gameKey={key} />;
  if (isSaved) return null;
  if (opening.error?.isRefusal) {
    return isChallenge ? (
      <DeadEnd title="No such challenge">
        This link is incomplete, or its challenge is no longer on the server. Ask your friend for a new one.
      </DeadEnd>
    ) : (
      <DeadEnd title="Not one of your games">{NOT_YOURS}</DeadEnd>
    );
  }
  return (
    <Page title={isChallenge ? 'Challenge' : 'Game'} narrow>
      <Progress of={progressOf(opening)}>Setting up the board…</Progress>
    </Page>
  );
}

function SavedGame({ gameKey }: { gameKey: string }): VNode | null {
  const games = useStore(savedGames);
  const state = games.find(({ key }) => key === gameKey);
  useLayoutEffect(() => onShown(() => updateGame(gameKey, refresh)), []);
  useLayoutEffect(() => {
    const here = parseRoute(location.hash);
    if (state === undefined) {
      // Another tab has erased it, or saved its game under another key.
      redirectTo(gameAt(here, games, today()) ? here : { screen: 'play' });
    } else if (state.game?.match) {
      redirectTo({ screen: 'match', id: state.game.match });
    } else if (state.game !== null || here.screen !== 'play') {
      // Until there is a game to name, the front page stays the front page.
      renameVisit(routeOf(state));
      visitedKey.update(() => gameKey);
    }
  }, [state === undefined, state?.game?.id]);
  return state && !state.game?.match ? <SoloGame state={state} /> : null;
}

/** A challenge keeps the address that a friend can open too. */
function routeOf({ game, rules }: PlayState): Route {
  if (game === null) return { screen: 'new', rules };
  return game.challenge ? { screen: 'challenge', id: game.challenge } : { screen: 'game', id: game.id };
}
