import './secret-entry.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Notation } from '../../../core/notation.js';
import type { Code } from '../../../core/written.js';
import { codeOf, emptyDraft } from '../../data/draft.js';
import { Button } from '../../ui/button.js';
import { DraftPegs } from './board.js';
import { type Editor, Palette } from './palette.js';
import { Pegs } from './peg.js';

interface SecretEntryProps {
  board: Notation;
  action: string;
  onEnter(secret: Code): void;
}

/** A single row with its own palette. */
export function SecretEntry({ board, action, onEnter }: SecretEntryProps): VNode {
  const [draft, edit] = useState(emptyDraft(board));
  const editor: Editor = { board: { ...board, repeatsInGuesses: false }, draft, edit };
  const enter = (): void => {
    const secret = codeOf(draft);
    if (secret !== null) onEnter(secret);
  };

  return (
    <div class="secret-entry stack">
      <section class="board" aria-label="Your secret" tabIndex={-1} style={{ '--pegs': board.pegs }}>
        <DraftPegs editor={editor} />
      </section>
      <Palette editor={editor} submit={{ name: action, onPress: enter }} />
    </div>
  );
}

/** Covered until it is asked for: a friend may be looking at this screen, to scan its code. */
export function OwnSecret({ secret }: { secret: Code }): VNode {
  const [isShown, setShown] = useState(false);
  return (
    <div class="cluster spread">
      <Button icon="lock" onPress={() => setShown(!isShown)}>
        {isShown ? 'Hide' : 'Show my secret'}
      </Button>
      {isShown && <Pegs code={secret} />}
    </div>
  );
}
