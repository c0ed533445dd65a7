import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { goTo, linkTo } from '../../data/navigation.js';
import { parseRoute } from '../../data/route.js';
import { Button } from '../../ui/button.js';
import { LinkBox } from '../../ui/copy-box.js';
import { submitting, TextField } from '../../ui/fields.js';
import { Warning } from '../../ui/notice.js';
import { Card } from '../../ui/page.js';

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
export function PlayerLink({ token, action }: { token: string; action: string }): VNode {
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
