import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Board, countCodes } from '../../../core/board.js';
import { MAX_TURNS } from '../../../core/history.js';
import { MAX_ADVERSARIAL_CODES } from '../../../core/modes.js';
import { counted } from '../../../core/words.js';
import { goTo } from '../../data/navigation.js';
import { rulesFor, type SoloRules, withHardMode } from '../../data/rules.js';
import { BoardPicker, RepeatsInGuesses } from '../../game/rules/board-picker.js';
import { Choices } from '../../ui/choices.js';
import { FormDialog } from '../../ui/dialog.js';
import { NumberSelect, Switch } from '../../ui/fields.js';
import { Icon } from '../../ui/icon.js';
import { isOffered, KINDS, type Kind, routeTo } from './kinds.js';

const CHOICES = KINDS.map(({ kind, icon, name, detail }) => ({
  value: kind,
  name: (
    <>
      <Icon name={icon} /> {name}
    </>
  ),
  detail,
}));

export function NewGameDialog({ first, onClose }: { first: SoloRules; onClose(): void }): VNode {
  const [kind, setKind] = useState<Kind>(first.mode);
  const [board, setBoard] = useState<Board>(first);
  // Until a number is chosen, it follows the board.
  const [maxGuesses, setMaxGuesses] = useState(
    first.maxGuesses === rulesFor(first).maxGuesses ? undefined : first.maxGuesses,
  );
  const [isHard, setHard] = useState(first.consistentOnly ?? false);
  const mayBeHard = kind === 'random' || kind === 'adversarial';
  const usual = rulesFor(board);
  const rules = withHardMode({ ...usual, maxGuesses: maxGuesses ?? usual.maxGuesses }, mayBeHard && isHard);
  const isPossible = isOffered(kind, rules);
  return (
    <FormDialog
      title="New game"
      action={kind === 'secret' ? 'Set the secret' : 'Start'}
      onConfirm={() => isPossible && goTo(routeTo(kind, rules))}
      onClose={onClose}
    >
      <Choices label="Kind of game" choices={CHOICES} value={kind} onChange={setKind} />
      <h3>Board</h3>
      <BoardPicker board={rules} onChange={setBoard} />
      {kind !== 'daily' && <RepeatsInGuesses board={rules} onChange={setBoard} />}
      {mayBeHard && (
        <Switch
          label="Hard mode"
          detail="Each guess must fit all the marks so far"
          value={isHard}
          onChange={setHard}
        />
      )}
      <div class="cluster spread">
        {kind !== 'daily' && (
          <NumberSelect
            label="Guesses"
            least={1}
            most={MAX_TURNS}
            value={rules.maxGuesses}
            onChange={setMaxGuesses}
          />
        )}
        <span class="faint">{counted(countCodes(rules), 'code')}</span>
      </div>
      {!isPossible && (
        <p class="notice warning" role="alert">
          The adversary plays boards of up to {counted(MAX_ADVERSARIAL_CODES, 'code')}. Choose a smaller one.
        </p>
      )}
    </FormDialog>
  );
}
