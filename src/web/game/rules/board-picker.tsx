import './board-picker.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Board, MAX_COLORS, MAX_PEGS, MIN_COLORS, MIN_PEGS } from '../../../core/board.js';
import { boardOf } from '../../data/rules.js';
import { Choices } from '../../ui/choices.js';
import { NumberSelect, Switch } from '../../ui/fields.js';
import { changeBoard, PRESETS, presetOf, spellOutBoard } from '../boards.js';

const CUSTOM = 'Custom';

const CHOICES = [
  ...PRESETS.map(({ name, board }) => ({ value: name, name, detail: spellOutBoard(board) })),
  { value: CUSTOM, name: CUSTOM, detail: `Up to ${MAX_PEGS}×${MAX_COLORS}` },
];

interface BoardProps {
  board: Board;
  onChange(board: Board): void;
}

export function BoardPicker({ board, onChange }: BoardProps): VNode {
  const [choice, setChoice] = useState(presetOf(board) ?? CUSTOM);
  const change = (fields: Partial<Board>): void => onChange(changeBoard(board, fields));
  const choose = (name: string): void => {
    setChoice(name);
    onChange(PRESETS.find((preset) => preset.name === name)?.board ?? board);
  };
  return (
    <div class="board-picker">
      <Choices label="Board" choices={CHOICES} value={choice} onChange={choose} />
      {choice === CUSTOM && (
        <div class="cluster">
          <NumberSelect
            label="Pegs"
            least={MIN_PEGS}
            most={MAX_PEGS}
            value={board.pegs}
            onChange={(pegs) => change({ pegs })}
          />
          <NumberSelect
            label="Colours"
            least={MIN_COLORS}
            most={MAX_COLORS}
            value={board.colors}
            onChange={(colors) => change({ colors })}
          />
          <Switch label="Repeats" value={board.repeats} onChange={(repeats) => change({ repeats })} />
        </div>
      )}
    </div>
  );
}

/** A house rule for boards without repeats. */
export function RepeatsInGuesses({ board, onChange }: BoardProps): VNode | null {
  if (board.repeats) return null;
  return (
    <Switch
      label="Repeats in guesses"
      detail="The secret still has none"
      value={board.repeatsInGuesses ?? false}
      onChange={(repeatsInGuesses) => onChange(boardOf({ ...board, repeatsInGuesses }))}
    />
  );
}
