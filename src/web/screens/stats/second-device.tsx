import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { linkTo } from '../../data/navigation.js';
import { Button } from '../../ui/button.js';
import { LinkBox } from '../../ui/link-box.js';

export function SecondDevice({ token }: { token: string }): VNode {
  return (
    <section class="card stack">
      <h2>Another device</h2>
      <p class="faint">
        Take your games, streak and matches to a phone or another browser, and play on both.
      </p>
      <PlayerLink token={token} action="Show my link" />
    </section>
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
          <div class="notice warning" role="alert">
            <p>
              <strong>This link is a key.</strong> Whoever has it can play as you, see your secrets and erase
              your games. Send it to nobody else.
            </p>
          </div>
          <LinkBox label="Player link" link={linkTo({ screen: 'player', id: token })} withCode />
        </>
      )}
    </>
  );
}
