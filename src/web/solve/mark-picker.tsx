import './mark-picker.css';
import type { VNode } from 'preact';
import { MarkPeg } from '../board/marks.js';
import type { Update } from '../state/saved.js';
import { canMark, type MarkColor, type Sheet, setMarks } from './sheet.js';

const MEANINGS = {
  black: ['Black', 'right colour, right place'],
  white: ['White', 'right colour, wrong place'],
};

interface MarkPickerProps {
  sheet: Sheet;
  update: Update<Sheet>;
  color: MarkColor;
}

/** A strip of holes, filled up to the one that is pressed. */
export function MarkPicker({ sheet, update, color }: MarkPickerProps): VNode {
  const chosen = sheet.feedback[color];
  const [name, meaning] = MEANINGS[color];
  return (
    <fieldset class="mark-picker">
      <legend>
        <strong>{name}</strong> <span class="faint">{meaning}</span>
      </legend>
      <div>
        {Array.from({ length: sheet.board.pegs + 1 }, (_, count) => (
          <span key={count} class="mark-choice">
            <input
              type="radio"
              name={color}
              aria-label={`${count} ${color}`}
              checked={count === chosen}
              disabled={!canMark(sheet, color, count)}
              onChange={() => update((sheet) => setMarks(sheet, color, count))}
            />
            <span class={count > 0 && count <= chosen ? `filled ${color}` : undefined} aria-hidden="true">
              {count > 0 && <MarkPeg mark={canMark(sheet, color, count) ? color : 'none'} />}
              {canMark(sheet, color, count) && <span>{count}</span>}
            </span>
          </span>
        ))}
      </div>
    </fieldset>
  );
}
