import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CLASSIC } from '../../core/board.js';
import { erasePlayer } from '../api/player.js';
import { savedTables } from '../play/saved-tables.js';
import { redirectTo } from '../shell/navigation.js';
import { savedSheet } from '../solve/saved-sheet.js';
import { useRequest } from '../state/use-request.js';
import { announce } from '../ui/announcer.js';
import { Button } from '../ui/button.js';
import { Confirm } from '../ui/dialog.js';
import { Progress } from '../ui/notice.js';

export function Erasure(): VNode {
  const [step, setStep] = useState<'asking' | 'erasing'>();
  const request = useRequest(step === 'erasing' ? step : null, erasePlayer, () => {
    savedTables.clear();
    savedSheet.clear();
    announce('Your games have been erased.');
    redirectTo({ screen: 'stats', board: CLASSIC });
  });
  return (
    <section class="card stack">
      <h2>Your data</h2>
      <p class="faint">
        The server keeps your games under a random key that only this browser holds. It has no name or address
        of yours.
      </p>
      <Progress of={request}>Erasing…</Progress>
      <Button look="danger" icon="trash" onPress={() => setStep('asking')}>
        Erase my games
      </Button>
      {step === 'asking' && (
        <Confirm
          title="Erase all your games?"
          action="Erase"
          onConfirm={() => setStep('erasing')}
          onClose={() => setStep((step) => (step === 'asking' ? undefined : step))}
        >
          <p>
            Your games, statistics and streak will be gone from the server and from this browser, for good.
          </p>
        </Confirm>
      )}
    </section>
  );
}
