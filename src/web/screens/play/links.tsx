import { useQuery } from '@tanstack/preact-query';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { ignoring } from '../../../client/error.js';
import type { Challenge, Game } from '../../../client/types.js';
import { redirectTo } from '../../data/navigation.js';
import { asPlayer, savedToken } from '../../data/player.js';
import { progressOf, useGame } from '../../data/requests.js';
import { acceptChallenge, useAcceptChallenge } from '../../data/starting.js';
import { Welcome } from '../../game/match/name.js';
import { nameChallenge } from '../../game/match/words.js';
import { NOT_YOURS, spellOutRules } from '../../game/words.js';
import { Page, WaitingPage } from '../../ui/page.js';

// What an address shows while its game is not among those saved in this browser.

interface LinkProps {
  id: string;
  onFound(game: Game): void;
}

export function GameLink({ id, onFound }: LinkProps): VNode {
  const query = useGame(id);
  useLayoutEffect(() => query.data && onFound(query.data), [query.data]);
  return (
    <WaitingPage title="Game" of={progressOf(query)} refused={NOT_YOURS}>
      Setting up the board…
    </WaitingPage>
  );
}

const NO_CHALLENGE = {
  title: 'No such challenge',
  reason:
    'This link is incomplete, or its challenge is no longer on the server. Ask your friend for a new one.',
};

/** Leads its maker to the results, a friend who has played to their game, and any other to an invitation. */
export function ChallengeLink({ id: key, onFound }: LinkProps): VNode {
  const query = useQuery({ queryKey: ['challenge link', key], queryFn: () => lookUp(key) });
  const { challenge, game } = query.data ?? {};
  useLayoutEffect(() => {
    if (challenge?.yours) redirectTo({ screen: 'results', id: key });
    else if (game) onFound(game);
  }, [query.data]);

  if (challenge && !challenge.yours && !game) return <Invitation challenge={challenge} />;
  return (
    <WaitingPage title="Challenge" of={progressOf(query)} refused={NO_CHALLENGE}>
      Setting up the board…
    </WaitingPage>
  );
}

async function lookUp(key: string): Promise<{ challenge?: Challenge; game?: Game }> {
  const challenge = await asPlayer.getChallenge(key).catch(ignoring('not-found'));
  // The key of a custom game has no maker to name, and no results to be named in.
  if (challenge === null) return { game: await acceptChallenge(key) };
  if (challenge.yours || challenge.attempts === 0 || savedToken.get() === null) return { challenge };
  const { items } = await asPlayer.listGames({ limit: 100 });
  return { challenge, game: items.findLast((game) => game.challenge === key) };
}

function Invitation({ challenge }: { challenge: Challenge }): VNode {
  const { run, status } = useAcceptChallenge(challenge.key, redirectTo);
  return (
    <Page title={nameChallenge(challenge)} intro={spellOutRules(challenge)} narrow>
      <Welcome action="Take the challenge" onAccept={(name) => run({ name })} status={status}>
        Crack the secret in as few guesses as you can. Everyone with the link will see your name and result.
      </Welcome>
    </Page>
  );
}
