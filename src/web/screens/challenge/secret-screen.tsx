import type { VNode } from 'preact';
import type { Code } from '../../../core/written.js';
import { makeChallenge } from '../../data/challenges-api.js';
import { randomKey } from '../../data/client.js';
import { redirectTo } from '../../data/navigation.js';
import { boardOf, type SoloRules } from '../../data/rules.js';
import { useStore, visitStore } from '../../data/store.js';
import { useRequest } from '../../data/use-request.js';
import { SecretEntry } from '../../game/board/secret-entry.js';
import { spellOutBoard } from '../../game/boards.js';
import { countGuesses } from '../../game/words.js';
import { announce } from '../../ui/announcer.js';
import { Progress } from '../../ui/notice.js';
import { Page } from '../../ui/page.js';

/** Kept with the visit, so that a reload while it is on its way neither loses the challenge nor makes two. */
const savedOrder = visitStore<{ secret: Code; key: string } | null>('challenge', null);

function order(secret: Code): void {
  savedOrder.update((earlier) => (earlier?.secret === secret ? earlier : { secret, key: randomKey() }));
}

export function SecretScreen({ rules }: { rules: SoloRules }): VNode {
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
