import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useOutbox } from '../state/outbox.js';
import { useStore } from '../state/store.js';
import { Button } from '../ui/button.js';
import { Confirm } from '../ui/dialog.js';
import { Banner } from '../ui/notice.js';
import { ERASURE_JOB, eraseEverything, erasure } from './erase.js';

export function Erasure(): VNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <section class="card stack">
      <h2>Your data</h2>
      <p class="faint">
        The server keeps your games, and your name if you gave one, under a random key that this browser
        holds.
      </p>
      <Button look="danger" icon="trash" onPress={() => setAsking(true)}>
        Erase my games
      </Button>
      {isAsking && (
        <Confirm
          title="Erase all your games?"
          action="Erase"
          onConfirm={eraseEverything}
          onClose={() => setAsking(false)}
        >
          <p>
            Your games, statistics, streak, name and challenges will be gone from the server and from this
            browser, for good. Your open matches will be lost.
          </p>
        </Confirm>
      )}
    </section>
  );
}

/** Follows the player from screen to screen until the erasure is confirmed. */
export function ErasureNews(): VNode | null {
  const tokens = useStore(erasure);
  const { error } = useOutbox(ERASURE_JOB, true);
  if (tokens === null) return null;
  if (tokens.length === 0) return <Banner onDismiss={erasure.clear}>Your games have been erased.</Banner>;
  if (error === undefined) return <Banner>Erasing your games from the server…</Banner>;
  return (
    <Banner warning>
      Your games are not yet erased from the server. {error.message} This page will keep trying whenever it is
      open.
    </Banner>
  );
}
