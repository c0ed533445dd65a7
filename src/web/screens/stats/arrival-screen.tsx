import { useQuery } from '@tanstack/preact-query';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { CLASSIC } from '../../../core/board.js';
import { counted } from '../../../core/words.js';
import { savedMoves } from '../../data/match-moves.js';
import { redirectTo, renameVisit } from '../../data/navigation.js';
import { forgetGames, isPlayerLost, savedToken, server } from '../../data/player.js';
import { progressOf } from '../../data/requests.js';
import type { Route } from '../../data/route.js';
import { savedGames } from '../../data/saved-games.js';
import { useStore } from '../../data/store.js';
import { Button } from '../../ui/button.js';
import { Name } from '../../ui/figures.js';
import { Notice } from '../../ui/notice.js';
import { Page, WaitingPage } from '../../ui/page.js';
import { PlayerLink } from './second-device.js';

const STATS: Route = { screen: 'stats', board: CLASSIC };
const NO_PLAYER = {
  title: 'No such player',
  reason: 'This link is incomplete, or its player has been erased. Nothing has changed in this browser.',
};

/** Where the link from another device leads. */
export function ArrivalScreen({ token }: { token: string }): VNode {
  // The key is not left in the address bar, to be copied along or seen.
  useLayoutEffect(() => renameVisit(STATS), []);
  const check = useQuery({
    queryKey: ['linked player', token],
    queryFn: () => server.with({ token }).getStatistics(),
  });
  const player = check.data;
  const present = useStore(savedToken);
  const games = useStore(savedGames);
  const moves = useStore(savedMoves);
  const isSending = games.some(({ pending }) => pending.length > 0) || moves.some(({ refusal }) => !refusal);

  const adopt = (): void => {
    if (present !== null && present !== token) forgetGames();
    savedToken.update(() => token);
    isPlayerLost.clear();
    redirectTo(STATS);
  };
  const replacesNobody = present === null || present === token;
  useEffect(() => {
    if (player && replacesNobody) adopt();
  }, [player, replacesNobody]);

  if (player === undefined || replacesNobody) {
    return (
      <WaitingPage title="Your player" of={progressOf(check)} refused={NO_PLAYER}>
        Fetching your games…
      </WaitingPage>
    );
  }
  return (
    <Page title="Replace this browser’s player?" narrow>
      <section class="card stack">
        <p>
          The link is for {player.name ? <Name>{player.name}</Name> : 'a player with no name'}, who has
          finished {counted(player.played, 'classic game')}.
        </p>
        <p>
          This browser has another player. The two cannot be merged: its games, streak and matches will be out
          of reach unless you keep its link.
        </p>
        <PlayerLink token={present} action="Show this browser’s link" />
        {isSending && <Notice>Its last moves are still on their way to the server.</Notice>}
        <div class="cluster dialog-actions">
          <Button onPress={() => redirectTo(STATS)}>Cancel</Button>
          <Button look="danger" disabled={isSending} onPress={adopt}>
            Replace
          </Button>
        </div>
      </section>
    </Page>
  );
}
