import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { symbolsOf } from '../../../core/code.js';
import { counted } from '../../../core/words.js';
import { type Setup, type SolverState, withTurns } from '../../data/solver-state.js';
import { memoryStore, type Update, useStore } from '../../data/store.js';
import { spell } from '../../data/words.js';
import { FormDialog } from '../../ui/dialog.js';
import { Switch } from '../../ui/fields.js';
import { type Mistake, readClues } from './clues.js';
import styles from './clues-dialog.module.css';

/** It outlasts the dialog: the mend for a mistake may be to choose another board. */
const unreadClues = memoryStore('');

/** Text that is pasted anywhere on the screen is taken for clues. */
export function usePastedClues(openDialog: () => void): void {
  useLayoutEffect(() => {
    const take = (event: ClipboardEvent): void => {
      const text = event.clipboardData?.getData('text');
      if (!text || document.querySelector('dialog[open]')) return;
      event.preventDefault();
      unreadClues.update((unread) => (unread ? `${unread.trimEnd()}\n${text}` : text));
      openDialog();
    };
    addEventListener('paste', take);
    return () => removeEventListener('paste', take);
  }, []);
}

interface CluesDialogProps {
  state: SolverState;
  update: Update<SolverState>;
  onClose(): void;
}

export function CluesDialog({ state: { board, turns }, update, onClose }: CluesDialogProps): VNode {
  const text = useStore(unreadClues);
  const field = useRef<HTMLTextAreaElement>(null);
  const [isReplacing, setReplacing] = useState(false);
  const [mistake, setMistake] = useState<Mistake>();

  const read = (): void => {
    const clues = readClues(board, text, isReplacing ? [] : turns);
    if ('reason' in clues) {
      setMistake(clues);
      if (field.current) goToLine(field.current, clues.line);
      return;
    }
    if (text.trim() !== '') update((state) => withTurns(state, clues));
    unreadClues.clear();
    onClose();
  };

  return (
    <FormDialog title="Paste clues" action="Put them on the board" onConfirm={read} onClose={onClose}>
      <label class={`${styles.clues} stack`}>
        <span>
          A row on each line: its pegs, then how many black and how many white marks it got. The start of a
          colour’s name will do, or the peg’s number.
        </span>
        <textarea
          ref={field}
          rows={6}
          value={text}
          placeholder={exampleFor(board)}
          aria-invalid={mistake !== undefined}
          autocapitalize="off"
          spellcheck={false}
          onInput={({ currentTarget }) => unreadClues.update(() => currentTarget.value)}
        />
      </label>
      {mistake && (
        <p class="notice warning" role="alert">
          Line {mistake.line}: {mistake.reason}
        </p>
      )}
      {turns.length > 0 && (
        <Switch
          label={`Replace the ${counted(turns.length, 'row')} on the board`}
          value={isReplacing}
          onChange={setReplacing}
        />
      )}
    </FormDialog>
  );
}

function exampleFor(board: Setup): string {
  const code = symbolsOf(board).repeat(board.pegs).slice(0, board.pegs);
  return `${board.palette ? spell(code, board.palette) : code} 1 0`;
}

function goToLine(field: HTMLTextAreaElement, line: number): void {
  const end = field.value.split('\n').slice(0, line).join('\n').length;
  field.focus();
  field.setSelectionRange(end, end);
}
