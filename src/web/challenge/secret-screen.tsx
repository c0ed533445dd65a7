import type { VNode } from 'preact';
import type { Code } from '../../core/code.js';
import { randomKey } from '../api/client.js';
import { makeChallenge } from '../api/games.js';
import { boardOf, spellOutBoard } from '../board/boards.js';
import { Pegs } from '../board/peg.js';
import { SecretEntry } from '../board/secret-entry.js';
import { countGuesses } from '../board/words.js';
import type { Rules } from '../play/rules.js';
import { linkTo } from '../shell/navigation.js';
import { Page } from '../shell/page.js';
import { useStore, visitStore } from '../state/store.js';
import { useRequest } from '../state/use-request.js';
import { useAnnouncement } from '../ui/announcer.js';
import { Button } from '../ui/button.js';
import { CopyBox } from '../ui/copy-box.js';
import { Progress } from '../ui/notice.js';

/** These are kept with the visit: a phone may reload the page while its owner is in a chat. */
const savedSecret = visitStore<Code | null>('secret', null);
const savedKey = visitStore<string | null>('key', null);
const requestKey = visitStore('requestKey', '');

function setSecret(secret: Code | null): void {
  requestKey.update(randomKey);
  savedKey.clear();
  savedSecret.update(() => secret);
}

export function SecretScreen({ rules }: { rules: Rules }): VNode {
  const { maxGuesses } = rules;
  const secret = useStore(savedSecret);
  const key = useStore(savedKey);
  const making = useRequest(
    key ? null : secret,
    () =>
      makeChallenge({ ...boardOf(rules), maxGuesses, secret: secret ?? '' }, requestKey.get() || randomKey()),
    (game) => savedKey.update(() => game.challenge ?? null),
  );
  useAnnouncement(key && 'The link is ready to copy.');

  return (
    <Page
      title="Challenge your friends"
      intro={`${spellOutBoard(rules)}, ${countGuesses(maxGuesses)}`}
      narrow
    >
      <section class="card stack">
        {secret && key ? (
          <>
            <div class="cluster spread">
              <h2>Send them this link</h2>
              <Pegs code={secret} />
            </div>
            <p>
              Everyone who opens it gets a game of their own against your secret. The link does not contain
              it.
            </p>
            <CopyBox label="Challenge link" text={linkTo({ screen: 'challenge', id: key })} />
            <Button onPress={() => setSecret(null)}>Set another secret</Button>
          </>
        ) : (
          <>
            <h2>Set a secret</h2>
            <SecretEntry board={rules} action="Make the link" onEnter={setSecret} />
            <Progress of={making}>Making the link…</Progress>
          </>
        )}
      </section>
    </Page>
  );
}
