import type { VNode } from 'preact';
import { canMark, entryOf, type MarkColor, type SolverState, setMarks } from '../../data/solver-state.js';
import type { Update } from '../../data/store.js';
import { MarkPeg } from '../../game/board/peg.js';
import styles from './mark-picker.module.css';

const MEANINGS = {
  black: ['Black', 'right colour, right place'],
  white: ['White', 'right colour, wrong place'],
};

interface MarkPickerProps {
  state: SolverState;
  update: Update<SolverState>;
  color: MarkColor;
}

/** A strip of holes, filled up to the one that is pressed. */
export function MarkPicker({ state, update, color }: MarkPickerProps): VNode {
  const chosen = entryOf(state).feedback[color];
  const [name, meaning] = MEANINGS[color];
  return (
    <fieldset class={styles.markPicker}>
      <legend class="small">
        <strong>{name}</strong> <span class="faint">{meaning}</span>
      </legend>
      <div>
        {Array.from({ length: state.board.pegs + 1 }, (_, count) => (
          <span key={count} class={styles.markChoice}>
            <input
              type="radio"
              name={color}
              aria-label={`${count} ${color}`}
              checked={count === chosen}
              disabled={!canMark(state, color, count)}
              // Not `onChange`: a press on the count that is chosen already is an answer too.
              onClick={() => update((state) => setMarks(state, color, count))}
            />
            <span
              class={count > 0 && count <= chosen ? `${styles.filled} ${color}` : undefined}
              aria-hidden="true"
            >
              {count > 0 && <MarkPeg mark={canMark(state, color, count) ? color : 'none'} />}
              {canMark(state, color, count) && <span>{count}</span>}
            </span>
          </span>
        ))}
      </div>
    </fieldset>
  );
}
