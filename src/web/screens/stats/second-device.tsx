import { useQuery } from '@tanstack/preact-query';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { CLASSIC } from '../../../core/board.js';
import { counted } from '../../../core/words.js';
import { savedMoves } from '../../data/match-moves.js';
import { forgetGames, isPlayerLost, savedToken, server } from '../../data/player.js';
import { progressOf } from '../../data/requests.js';
import { goTo, linkTo, parseRoute, type Route, redirectTo, renameVisit } from '../../data/route.js';
import { savedGames } from '../../data/saved-games.js';
import { useStore } from '../../data/store.js';
import { Button } from '../../ui/button.js';
import { LinkBox } from '../../ui/copy-box.js';
import { submitting, TextField } from '../../ui/fields.js';
import { Name } from '../../ui/figures.js';
import { Notice, Warning } from '../../ui/notice.js';
import { Card, Page, WaitingPage } from '../../ui/page.js';

export function SecondDevice({ token }: { token: string }): VNode {
  return (
    <Card title="Another device">
      <p class="faint">
        Take your games, streak and matches to a phone or another browser, and play on both.
      </p>
      <p class="faint">
        Keep the link: Safari forgets a site that is not used for a week, unless it is on the home screen. A
        home-screen icon starts with no games, so paste the link there, under Stats.
      </p>
      <PlayerLink token={token} action="Show my link" />
      <LinkEntry />
    </Card>
  );
}

/** Hidden until it is asked for: people share pictures of their statistics. */
function PlayerLink({ token, action }: { token: string; action: string }): VNode {
  const [isShown, setShown] = useState(false);
  return (
    <>
      <Button icon="phone" onPress={() => setShown(!isShown)}>
        {isShown ? 'Hide the link' : action}
      </Button>
      {isShown && (
        <>
          <Warning>
            <strong>This link is a key.</strong> Whoever has it can play as you, see your secrets and erase
            your games. Send it to nobody else.
          </Warning>
          <LinkBox label="Player link" link={linkTo({ screen: 'player', id: token })} withCode />
        </>
      )}
    </>
  );
}

/** A page that was opened from the home screen has no address bar to put the link in. */
export function LinkEntry(): VNode {
  const [link, setLink] = useState('');
  const route = parseRoute(link.slice(link.indexOf('#')));
  return (
    <form class="field-line" onSubmit={submitting(() => goTo(route))}>
      <TextField
        label="A link from another device"
        value={link}
        fault={
          route.screen === 'player' ? '' : 'Paste the link that “Show my link” gives on the other device.'
        }
        onChange={setLink}
      />
      <Button>Open</Button>
    </form>
  );
}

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
