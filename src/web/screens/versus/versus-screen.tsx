import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { NameCard } from '../../game/match/name.js';
import { Icon } from '../../ui/icon.js';
import { Page } from '../../ui/page.js';
import { ChallengeList, MatchList } from './lists.js';
import { SetupDialog, WAYS, type Way } from './setup-dialog.js';
import styles from './versus.module.css';

/** Where matches and challenges are begun, and found again. */
export function VersusScreen({ token }: { token: string | null }): VNode {
  const [chosen, setChosen] = useState<Way>();
  return (
    <Page
      title="Versus"
      intro="Set a secret for someone else. In a match they set one for you too, and the better codebreaker wins."
    >
      <div class={styles.ways}>
        {WAYS.map((way) => (
          <button key={way.kind} type="button" class="card" onClick={() => setChosen(way)}>
            <Icon name={way.icon} /> <strong>{way.name}</strong> <span class="faint">{way.detail}</span>
          </button>
        ))}
      </div>
      <div class="columns">
        <MatchList token={token} />
        <div class="stack">
          {token && <ChallengeList />}
          <NameCard />
        </div>
      </div>
      {chosen && <SetupDialog way={chosen} onClose={() => setChosen(undefined)} />}
    </Page>
  );
}
