import { skipToken, useQuery } from '@tanstack/preact-query';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { randomKey } from '../../../client/api.js';
import type { Code } from '../../../core/written.js';
import { redirectTo } from '../../data/navigation.js';
import { asMaker } from '../../data/player.js';
import { progressOf } from '../../data/requests.js';
import { boardOf, type SoloRules } from '../../data/rules.js';
import { useStore, visitStore } from '../../data/store.js';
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
  const ordered = useStore(savedOrder);
  // Its key makes this safe to repeat, like a read.
  const making = useQuery({
    queryKey: ['new challenge', ordered],
    queryFn: ordered
      ? () => asMaker.createChallenge({ ...boardOf(rules), maxGuesses, secret: ordered.secret }, ordered.key)
      : skipToken,
  });
  useLayoutEffect(() => {
    if (making.data === undefined) return;
    announce('The link is ready to copy.');
    redirectTo({ screen: 'results', id: making.data.key });
  }, [making.data]);
  return (
    <Page
      title="Challenge your friends"
      intro={`${spellOutBoard(rules)}, ${countGuesses(maxGuesses)}`}
      narrow
    >
      <section class="card stack">
        <h2>Set a secret</h2>
        <SecretEntry board={rules} action="Make the link" onEnter={order} />
        <Progress of={progressOf(making)}>Making the link…</Progress>
      </section>
    </Page>
  );
}
