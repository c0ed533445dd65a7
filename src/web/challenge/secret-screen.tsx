import type { VNode } from 'preact';
import type { Code } from '../../core/code.js';
import { makeChallenge } from '../api/challenges.js';
import { randomKey } from '../api/client.js';
import { boardOf, spellOutBoard } from '../board/boards.js';
import { SecretEntry } from '../board/secret-entry.js';
import { countGuesses } from '../board/words.js';
import type { Rules } from '../play/rules.js';
import { redirectTo } from '../shell/navigation.js';
import { Page } from '../shell/page.js';
import { useStore, visitStore } from '../state/store.js';
import { useRequest } from '../state/use-request.js';
import { announce } from '../ui/announcer.js';
import { Progress } from '../ui/notice.js';

/** Kept with the visit, so that a reload while it is on its way neither loses the challenge nor makes two. */
const savedOrder = visitStore<{ secret: Code; key: string } | null>('challenge', null);

function order(secret: Code): void {
  savedOrder.update((earlier) => (earlier?.secret === secret ? earlier : { secret, key: randomKey() }));
}

export function SecretScreen({ rules }: { rules: Rules }): VNode {
  const { maxGuesses } = rules;
  const { secret = '', key = '' } = useStore(savedOrder) ?? {};
  const making = useRequest(
    key || null,
    () => makeChallenge({ ...boardOf(rules), maxGuesses, secret }, key),
    (challenge) => {
      announce('The link is ready to copy.');
      redirectTo({ screen: 'results', id: challenge.key });
    },
  );
  return (
    <Page
      title="Challenge your friends"
      intro={`${spellOutBoard(rules)}, ${countGuesses(maxGuesses)}`}
      narrow
    >
      <section class="card stack">
        <h2>Set a secret</h2>
        <SecretEntry board={rules} action="Make the link" onEnter={order} />
        <Progress of={making}>Making the link…</Progress>
      </section>
    </Page>
  );
}
