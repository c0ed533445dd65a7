import { skipToken, useQuery } from '@tanstack/preact-query';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { randomKey } from '../../../client/api.js';
import { parseRules, type Rules } from '../../../core/rules.js';
import type { Code } from '../../../core/written.js';
import { asMaker } from '../../data/player.js';
import { progressOf } from '../../data/requests.js';
import { redirectTo } from '../../data/route.js';
import { useStore, visitStore } from '../../data/store.js';
import { SecretEntry } from '../../game/board/secret-entry.js';
import { spellOutRules } from '../../game/words.js';
import { Button } from '../../ui/button.js';
import { announce, Progress } from '../../ui/notice.js';
import { Card, Page } from '../../ui/page.js';

/** Kept with the visit, so that a reload while it is on its way neither loses the challenge nor makes two. */
const savedOrder = visitStore<{ secret?: Code; key: string } | null>('challenge', null);

/** With no secret, the server draws one. */
function order(secret?: Code): void {
  savedOrder.update((earlier) =>
    earlier && earlier.secret === secret ? earlier : { secret, key: randomKey() },
  );
}

export function SecretScreen({ rules }: { rules: Rules }): VNode {
  const ordered = useStore(savedOrder);
  // Its key makes this safe to repeat, like a read.
  const making = useQuery({
    queryKey: ['new challenge', ordered],
    queryFn: ordered
      ? () => asMaker.createChallenge({ ...parseRules(rules), secret: ordered.secret }, ordered.key)
      : skipToken,
  });
  useLayoutEffect(() => {
    if (making.data === undefined) return;
    announce('The link is ready to copy.');
    redirectTo({ screen: 'results', id: making.data.key });
  }, [making.data]);
  return (
    <Page title="Challenge your friends" intro={spellOutRules(rules)} narrow>
      <Card title="Set a secret">
        <SecretEntry board={rules} action="Make the link" onEnter={order} />
        <Progress of={progressOf(making)}>Making the link…</Progress>
      </Card>
      <Card title="Or play too">
        <p class="faint">Nobody is shown a secret that is drawn, so you can race your friends to it.</p>
        <Button icon="dice" onPress={() => order()}>
          Draw a secret
        </Button>
      </Card>
    </Page>
  );
}
