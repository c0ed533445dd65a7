import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { eraseEverything } from '../../data/erasure.js';
import { Button } from '../../ui/button.js';
import { Confirm } from '../../ui/dialog.js';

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
