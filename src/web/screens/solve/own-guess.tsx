import type { VNode } from 'preact';
import { editOwnGuess, finishOwnGuess, type SolverState } from '../../data/solver-state.js';
import type { Update } from '../../data/store.js';
import { type Editor, editorKeys } from '../../game/board/editor.js';
import { focusBoard, useKeys } from '../../game/board/keys.js';
import { Palette } from '../../game/board/palette.js';
import { useAnnouncement } from '../../ui/announcer.js';
import { Button } from '../../ui/button.js';

const PROMPT = 'Put in the guess that you played, or want to play.';

export function OwnGuess({ editor, update }: { editor: Editor; update: Update<SolverState> }): VNode {
  const finish = (): void => {
    update(finishOwnGuess);
    focusBoard();
  };
  const cancel = (): void => update((state) => editOwnGuess(state, () => null));
  useKeys((key) => ({ Enter: finish, Escape: cancel })[key] ?? editorKeys(editor)(key));
  useAnnouncement(PROMPT);
  return (
    <>
      <p class="prompt">{PROMPT}</p>
      <Palette editor={editor} submit={{ name: 'Use this guess', onPress: finish }}>
        <Button look="tool" icon="close" onPress={cancel}>
          Cancel
        </Button>
      </Palette>
    </>
  );
}
