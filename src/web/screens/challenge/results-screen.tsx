import { useQuery } from '@tanstack/preact-query';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ignoring } from '../../../client/error.js';
import type { Challenge } from '../../../client/types.js';
import { counted } from '../../../core/words.js';
import type { Code } from '../../../core/written.js';
import { linkTo, redirectTo } from '../../data/navigation.js';
import { asPlayer } from '../../data/player.js';
import { POLLED, progressOf, useAction } from '../../data/requests.js';
import { addressOf } from '../../data/route.js';
import { savedGames } from '../../data/saved-games.js';
import { useAcceptChallenge } from '../../data/starting.js';
import { useStore } from '../../data/store.js';
import { OwnSecret } from '../../game/board/secret-entry.js';
import { NameCard } from '../../game/match/name.js';
import { nameChallenge } from '../../game/match/words.js';
import { countGuesses, spellOutRules } from '../../game/words.js';
import { Button, LinkButton } from '../../ui/button.js';
import { LinkBox } from '../../ui/copy-box.js';
import { Confirm } from '../../ui/dialog.js';
import { Progress } from '../../ui/notice.js';
import { DeadEnd, Page } from '../../ui/page.js';

/** How a challenge has gone. Its maker also finds its link and its secret here. */
export function ResultsScreen({ challengeKey: key }: { challengeKey: string }): VNode {
  const request = useQuery({
    queryKey: ['challenge', key],
    queryFn: () => asPlayer.getChallenge(key),
    ...POLLED,
  });
  const challenge = request.data;
  const board = addressOf({ screen: 'challenge', id: key });
  if (request.error?.isRefusal) {
    return (
      <DeadEnd title="No results" wayOut={{ name: 'To the board', address: board }}>
        This challenge keeps no results, or its maker has deleted it.
      </DeadEnd>
    );
  }
  if (challenge === undefined) {
    return (
      <Page title="Challenge" narrow>
        <Progress of={progressOf(request)}>Fetching the results…</Progress>
      </Page>
    );
  }
  const { secret, yours } = challenge;
  return (
    <Page title={nameChallenge(challenge)} intro={spellOutRules(challenge)} narrow>
      {yours && <Sharing challengeKey={key} secret={secret} />}
      <section class="card stack">
        <h2>Results</h2>
        <Results {...challenge} />
        <Progress of={progressOf(request)} />
      </section>
      <NameCard />
      {yours ? (
        <Deletion challengeKey={key} />
      ) : (
        <LinkButton icon="back" href={board}>
          Your game
        </LinkButton>
      )}
    </Page>
  );
}

/** A secret that was drawn is hidden from its maker too, who may play like anyone else. */
function Sharing({ challengeKey, secret }: { challengeKey: string; secret?: Code }): VNode {
  const accepting = useAcceptChallenge(challengeKey);
  const hasPlayed = useStore(savedGames).some(({ game }) => game?.challenge === challengeKey);
  return (
    <section class="card stack">
      <h2>Send them this link</h2>
      <p class="faint">
        Everyone who opens it gets a game of their own against the same secret. The link does not contain it.
      </p>
      <LinkBox label="Challenge link" link={linkTo({ screen: 'challenge', id: challengeKey })} />
      {secret ? (
        <OwnSecret secret={secret} />
      ) : (
        <Button icon="dice" onPress={() => accepting.run({})}>
          {hasPlayed ? 'Your game' : 'Play it yourself'}
        </Button>
      )}
      <Progress of={accepting.status}>Setting up the board…</Progress>
    </section>
  );
}

const UNSOLVED = { playing: 'In play', lost: 'Out of guesses', resigned: 'Resigned' };

function Results({ results, attempts, yours }: Challenge): VNode {
  if (attempts === 0)
    return (
      <p class="faint">Nobody has tried it yet. {yours && 'You can find this page again under Versus.'}</p>
    );
  return (
    <>
      <table class="table">
        <thead>
          <tr>
            <th scope="col">Player</th>
            <th scope="col">First attempt</th>
          </tr>
        </thead>
        <tbody>
          {results.map(({ name, status, guessesUsed, hintsUsed }, index) => (
            <tr key={index}>
              <th scope="row">
                <bdi class={name ? undefined : 'faint'}>{name ?? 'No name'}</bdi>
              </th>
              <td>
                {status === 'won' ? countGuesses(guessesUsed) : UNSOLVED[status]}
                {hintsUsed > 0 && <span class="faint">, {counted(hintsUsed, 'hint')}</span>}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {attempts > results.length && (
        <p class="faint">
          The best {results.length} of {counted(attempts, 'attempt')}.
        </p>
      )}
    </>
  );
}

function Deletion({ challengeKey }: { challengeKey: string }): VNode {
  const [isAsking, setAsking] = useState(false);
  const deleting = useAction(
    // It may be gone already, as when the answer to an earlier press was lost.
    (key: string) => asPlayer.deleteChallenge(key).catch(ignoring('not-found')),
    () => redirectTo({ screen: 'versus' }),
  );
  return (
    <>
      <Button look="danger" icon="trash" onPress={() => setAsking(true)}>
        Delete the challenge
      </Button>
      {isAsking && (
        <Confirm
          title="Delete this challenge?"
          action="Delete"
          onConfirm={() => deleting.run(challengeKey)}
          onClose={() => setAsking(false)}
        >
          <p>Its link will stop working and its results will go. Friends keep the games that they began.</p>
          <Progress of={deleting.status}>Deleting…</Progress>
        </Confirm>
      )}
    </>
  );
}
