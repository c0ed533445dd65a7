import { useQuery } from '@tanstack/preact-query';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { ignoring } from '../../../client/error.js';
import type { Challenge, Game } from '../../../client/types.js';
import { redirectTo } from '../../data/navigation.js';
import { asPlayer, savedToken } from '../../data/player.js';
import { progressOf, useGame } from '../../data/requests.js';
import { acceptChallenge, useAcceptChallenge } from '../../data/starting.js';
import { NameField, useName } from '../../game/match/name.js';
import { nameChallenge } from '../../game/match/words.js';
import { NOT_YOURS, spellOutRules } from '../../game/words.js';
import { Button } from '../../ui/button.js';
import { Progress } from '../../ui/notice.js';
import { DeadEnd, Page } from '../../ui/page.js';

// What an address shows while its game is not among those saved in this browser.

interface LinkProps {
  id: string;
  onFound(game: Game): void;
}

export function GameLink({ id, onFound }: LinkProps): VNode {
  const query = useGame(id);
  useLayoutEffect(() => query.data && onFound(query.data), [query.data]);
  if (query.error?.isRefusal) return <DeadEnd title="Not one of your games">{NOT_YOURS}</DeadEnd>;
  return (
    <Page title="Game" narrow>
      <Progress of={progressOf(query)}>Setting up the board…</Progress>
    </Page>
  );
}

/** Leads its maker to the results, a friend who has played to their game, and any other to an invitation. */
export function ChallengeLink({ id: key, onFound }: LinkProps): VNode {
  const query = useQuery({ queryKey: ['challenge link', key], queryFn: () => lookUp(key) });
  const { challenge, game } = query.data ?? {};
  useLayoutEffect(() => {
    if (challenge?.yours) redirectTo({ screen: 'results', id: key });
    else if (game) onFound(game);
  }, [query.data]);

  if (challenge && !challenge.yours && !game) return <Invitation challenge={challenge} />;
  if (query.error?.isRefusal) {
    return (
      <DeadEnd title="No such challenge">
        This link is incomplete, or its challenge is no longer on the server. Ask your friend for a new one.
      </DeadEnd>
    );
  }
  return (
    <Page title="Challenge" narrow>
      <Progress of={progressOf(query)}>Setting up the board…</Progress>
    </Page>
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
  const name = useName();
  const accepting = useAcceptChallenge(challenge.key, redirectTo);
  const accept = (event: Event): void => {
    event.preventDefault();
    accepting.run({ name: name.typed });
  };
  return (
    <Page title={nameChallenge(challenge)} intro={spellOutRules(challenge)} narrow>
      <form class="card stack" onSubmit={accept}>
        <p>
          Crack the secret in as few guesses as you can. Your result is listed under your name, for all who
          have the link.
        </p>
        <NameField {...name} />
        <Progress of={accepting.status}>Setting up the board…</Progress>
        <Button look="primary">Take the challenge</Button>
      </form>
      <p class="faint">
        New to the game? The <a href="#/rules">rules</a> take a minute.
      </p>
    </Page>
  );
}
