import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { knownMatches } from '../../data/match-moves.js';
import { redirectTo } from '../../data/navigation.js';
import { useStartMatch } from '../../data/starting.js';
import { Welcome } from '../../game/match/name.js';
import { HOW_POINTS_WORK, TO_VERSUS } from '../../game/match/words.js';
import { DeadEnd, Page } from '../../ui/page.js';

/** It takes a press to join: a chat's preview of the link, or a look in the wrong browser, must not use up the seat. */
export function JoinScreen({ invite }: { invite: string }): VNode {
  const joining = useStartMatch(redirectTo);
  useLayoutEffect(() => {
    const own = Object.values(knownMatches.get()).find((match) => match?.invite === invite);
    if (own) redirectTo({ screen: 'match', id: own.id });
  }, []);

  const { error } = joining;
  if (error?.is('match-full') || error?.is('game-over') || error?.is('not-found')) {
    const [title, cause] = error.is('match-full')
      ? ['The seat is taken', 'Someone else has joined this match.']
      : ['No such invitation', 'This link is incomplete, or its match was called off.'];
    return <DeadEnd title={title} wayOut={TO_VERSUS}>{`${cause} Ask your friend for a new link.`}</DeadEnd>;
  }
  const join = (name?: string): void => joining.run({ request: { invite }, name });
  return (
    <Page title="You are invited to a match" narrow>
      <Welcome action="Join the match" onAccept={join} status={joining.status}>
        Each of you sets a secret code, and tries to crack the other’s. {HOW_POINTS_WORK}
      </Welcome>
    </Page>
  );
}
