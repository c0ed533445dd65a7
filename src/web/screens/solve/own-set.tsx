import type { VNode } from 'preact';
import { CLASSIC, MAX_COLORS, MAX_PEGS, MIN_COLORS, MIN_PEGS } from '../../../core/board.js';
import { SYMBOLS } from '../../../core/code.js';
import { MAX_TURNS } from '../../../core/history.js';
import { DEFAULT_MAX_GUESSES } from '../../../core/rules.js';
import { counted } from '../../../core/words.js';
import { toggled } from '../../data/draft.js';
import type { Setup } from '../../data/solver-state.js';
import { NumberSelect, Switch } from '../../ui/fields.js';
import styles from './own-set.module.css';

export type OwnSet = Setup & Required<Pick<Setup, 'palette' | 'rows'>>;

/** What boxes hold, commonest first. To play with empty holes is to have one more colour. */
const COLORS = 'red green blue yellow black white orange purple pink brown grey cyan lime navy blank'.split(
  ' ',
);

export const USUAL_SET: OwnSet = {
  ...CLASSIC,
  palette: COLORS.slice(0, CLASSIC.colors),
  rows: DEFAULT_MAX_GUESSES,
};

export function isOwnSet(setup: Setup): setup is OwnSet {
  return setup.palette !== undefined;
}

/** Why no game can be played with this set. */
export function faultOf({ pegs, colors, repeats }: OwnSet): string | undefined {
  if (colors < MIN_COLORS || colors > MAX_COLORS)
    return `Choose from ${MIN_COLORS} to ${MAX_COLORS} colours.`;
  if (!repeats && colors < pegs) return `Without repeats, ${pegs} pegs need at least ${pegs} colours.`;
}

export function OwnSetPicker({ set, onChange }: { set: OwnSet; onChange(set: OwnSet): void }): VNode {
  const change = (fields: Partial<OwnSet>): void => onChange({ ...set, ...fields });
  const toggle = (color: string): void => {
    const palette = COLORS.filter((other) => toggled(set.palette, color).includes(other));
    change({ palette, colors: palette.length });
  };
  return (
    <>
      <fieldset class={styles.ownColors}>
        <legend>
          <strong>{counted(set.colors, 'colour')}</strong> <span class="faint">Blank is an empty hole</span>
        </legend>
        <div class="choices">
          {COLORS.map((color) => (
            <label key={color}>
              <input type="checkbox" checked={set.palette.includes(color)} onChange={() => toggle(color)} />
              <span class="peg" data-color={color} aria-hidden="true">
                {SYMBOLS[set.palette.indexOf(color)]}
              </span>
              {color}
            </label>
          ))}
        </div>
      </fieldset>
      <div class="cluster spread">
        <NumberSelect
          label="Pegs"
          least={MIN_PEGS}
          most={MAX_PEGS}
          value={set.pegs}
          onChange={(pegs) => change({ pegs })}
        />
        <NumberSelect
          label="Rows"
          least={1}
          most={MAX_TURNS}
          value={set.rows}
          onChange={(rows) => change({ rows })}
        />
        <Switch
          label="Repeats"
          value={set.repeats}
          onChange={(repeats) => change({ repeats, repeatsInGuesses: undefined })}
        />
      </div>
    </>
  );
}
