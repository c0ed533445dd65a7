import './rules-form.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Board, countCodes, MAX_COLORS, MAX_PEGS, MIN_COLORS, MIN_PEGS } from '../../core/board.js';
import { MAX_TURNS } from '../../core/history.js';
import { parseRules, type Rules } from '../../core/rules.js';
import { counted } from '../../core/words.js';
import { boardOf, usualRules } from '../data/rules.js';
import { Choices } from '../ui/choices.js';
import { type FieldProps, NumberSelect, Switch } from '../ui/fields.js';
import { changeBoard, PRESETS, presetOf, spellOutBoard } from './boards.js';

interface RulesFormProps {
  rules: Rules;
  onChange(rules: Rules): void;
  /** For the daily game, whose other rules are the same for everyone. They are kept, for a change of mind. */
  isBoardOnly?: boolean;
}

/** The one form for rules: of a new game, a match or a challenge. */
export function RulesForm({ rules, onChange, isBoardOnly }: RulesFormProps): VNode {
  const change = (fields: Partial<Rules>): void => onChange(parseRules({ ...rules, ...fields }));
  const chooseBoard = (board: Board): void => {
    // The number of guesses follows the board, unless the player has chosen another.
    const { maxGuesses } = rules.maxGuesses === usualRules(rules).maxGuesses ? usualRules(board) : rules;
    change({ ...board, repeatsInGuesses: board.repeatsInGuesses, maxGuesses });
  };
  return (
    <>
      <BoardPicker board={rules} onChange={chooseBoard} />
      {!isBoardOnly && (
        <div class="switches">
          <RepeatsInGuesses board={rules} onChange={chooseBoard} />
          <HardMode
            value={rules.consistentOnly ?? false}
            onChange={(consistentOnly) => change({ consistentOnly })}
          />
          <Switch
            label="Hints"
            detail="And deductions, and the count of codes left"
            value={rules.hints ?? true}
            onChange={(hints) => change({ hints })}
          />
          <div class="cluster spread">
            <NumberSelect
              label="Guesses"
              least={1}
              most={MAX_TURNS}
              value={rules.maxGuesses}
              onChange={(maxGuesses) => change({ maxGuesses })}
            />
            <span class="faint">{counted(countCodes(rules), 'code')}</span>
          </div>
        </div>
      )}
    </>
  );
}

const CUSTOM = 'Custom';

interface BoardProps {
  board: Board;
  onChange(board: Board): void;
}

interface PickerProps extends BoardProps {
  presets?: typeof PRESETS;
  /** The largest board that will do. */
  limit?: string;
}

export function BoardPicker({
  board,
  onChange,
  presets = PRESETS,
  limit = `${MAX_PEGS}×${MAX_COLORS}`,
}: PickerProps): VNode {
  const [choice, setChoice] = useState(presetOf(board, presets) ?? CUSTOM);
  const choices = [
    ...presets.map(({ name, board }) => ({ value: name, name, detail: spellOutBoard(board) })),
    { value: CUSTOM, name: CUSTOM, detail: `Up to ${limit}` },
  ];
  const change = (fields: Partial<Board>): void => onChange(changeBoard(board, fields));
  const choose = (name: string): void => {
    setChoice(name);
    onChange(presets.find((preset) => preset.name === name)?.board ?? board);
  };
  return (
    <div class="board-picker">
      <Choices label="Board" choices={choices} value={choice} onChange={choose} />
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

export function HardMode(field: Omit<FieldProps<boolean>, 'label'>): VNode {
  return <Switch label="Hard mode" detail="Each guess must fit all the marks so far" {...field} />;
}
