import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Contradiction } from '../../../client/types.js';
import { parseFeedback } from '../../../core/parse-feedback.js';
import type { Code } from '../../../core/written.js';
import { mend, mendAll, type SolverState } from '../../data/solver-state.js';
import type { Update } from '../../data/store.js';
import { describeFeedback } from '../../data/words.js';
import { focusBoard } from '../../game/board/keys.js';
import { Marks } from '../../game/board/marks.js';
import { SecretEntry } from '../../game/board/secret-entry.js';
import { listRowChoices } from '../../game/words.js';
import { useAnnouncement } from '../../ui/announcer.js';
import { Button } from '../../ui/button.js';
import styles from './contradicted.module.css';
import { Slips } from './slips.js';

interface MendsProps {
  state: SolverState;
  update: Update<SolverState>;
  contradiction: Contradiction;
}

interface ContradictedProps extends MendsProps {
  secret?: Code;
  onTell(secret?: Code): void;
}

const HEADLINE = 'No code fits these answers';

/** Two ways out: pick the feedback that was meant, or tell the secret and be shown the slip. */
export function Contradicted({ state, update, contradiction, secret, onTell }: ContradictedProps): VNode {
  const [isTelling, setTelling] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.parentElement?.scrollIntoView({ block: 'nearest' }), []);
  useAnnouncement(`${HEADLINE}. ${diagnose(contradiction)}`);
  const repair: Update<SolverState> = (change) => {
    update(change);
    focusBoard();
  };

  if (secret) {
    return (
      <div class="long stack">
        <Slips turns={state.turns} secret={secret} />
        <div class="tools">
          <Button onPress={() => onTell()}>Not my secret</Button>
          <Button look="primary" onPress={() => repair((state) => mendAll(state, secret))}>
            Mend and go on
          </Button>
        </div>
      </div>
    );
  }
  return (
    <div class="long stack">
      <h2 ref={heading}>{HEADLINE}</h2>
      {isTelling ? (
        <>
          <p>Put in your secret to see which row slipped. The computer will not use it to guess.</p>
          <SecretEntry board={state.board} action="Find the slip" onEnter={onTell} />
        </>
      ) : (
        <>
          <p>{diagnose(contradiction)}</p>
          <Mends state={state} update={repair} contradiction={contradiction} />
        </>
      )}
      <Button onPress={() => setTelling(!isTelling)}>
        {isTelling ? 'Back to the suspects' : 'Check against my secret'}
      </Button>
    </div>
  );
}

function Mends({ state, update, contradiction }: MendsProps): VNode {
  return (
    <ul class={styles.mends}>
      {contradiction.suspects.map(({ turn, feedback: choices }) => (
        <li key={turn}>
          <p>
            <strong>Row {turn}</strong>{' '}
            <span class="faint">has {describeFeedback(state.turns[turn - 1])}. Make it:</span>
          </p>
          <div class="cluster">
            {choices.map((letters) => {
              const feedback = parseFeedback(state.board, letters);
              return (
                <Button key={letters} onPress={() => update((state) => mend(state, turn - 1, feedback))}>
                  <span class="unseen">Mend row {turn} to </span>
                  <Marks pegs={state.board.pegs} feedback={feedback} />
                </Button>
              );
            })}
          </div>
        </li>
      ))}
    </ul>
  );
}

function diagnose(contradiction: Contradiction): string {
  const swap = contradiction.fitsSwapped
    ? 'They would fit with black and white swapped. If they are not: '
    : '';
  return swap + describeSlips(contradiction);
}

function describeSlips({ suspects, suspectsComplete }: Contradiction): string {
  if (suspects.length === 0) {
    return suspectsComplete
      ? 'More than one row has slipped. Your secret will show which.'
      : 'This board is too large to tell which row slipped.';
  }
  const rows = listRowChoices(suspects.map(({ turn }) => turn));
  const doubt = suspectsComplete ? '' : ' There may be others.';
  return `One slip in ${rows} would explain it. ${doubt}`;
}
