import type { VNode } from 'preact';
import { CLASSIC, isSameBoard, MAX_COLORS, MAX_PEGS, MIN_COLORS, MIN_PEGS } from '../../../core/board.js';
import { SYMBOLS } from '../../../core/code.js';
import { isSolved, MAX_TURNS } from '../../../core/history.js';
import { DEFAULT_MAX_GUESSES } from '../../../core/rules.js';
import { counted, listed } from '../../../core/words.js';
import { toggled } from '../../data/draft.js';
import { savedSolver, updateSolver } from '../../data/saved-solver.js';
import { type Setup, type SolverState, solverState, withSetup } from '../../data/solver-state.js';
import { useStore } from '../../data/store.js';
import { Peg } from '../../game/board/peg.js';
import { BoardPicker, RepeatsInGuesses } from '../../game/rules-form.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { type Binding, Choices, fieldsOf, NumberSelect, Switch, useForm } from '../../ui/fields.js';
import { Notice, Warning } from '../../ui/notice.js';
import styles from './own-set.module.css';

type OwnSet = Setup & Required<Pick<Setup, 'palette' | 'rows'>>;

/** What boxes hold, commonest first. To play with empty holes is to have one more colour. */
const COLORS = 'red green blue yellow black white orange purple pink brown grey cyan lime navy blank'.split(
  ' ',
);

const USUAL_SET: OwnSet = {
  ...CLASSIC,
  palette: COLORS.slice(0, CLASSIC.colors),
  rows: DEFAULT_MAX_GUESSES,
};

export function isOwnSet(setup: Setup): setup is OwnSet {
  return setup.palette !== undefined;
}

/** Why no game can be played with this set. */
function faultOf({ pegs, colors, repeats }: OwnSet): string | undefined {
  if (colors < MIN_COLORS || colors > MAX_COLORS)
    return `Choose from ${MIN_COLORS} to ${MAX_COLORS} colours.`;
  if (!repeats && colors < pegs) return `Without repeats, ${pegs} pegs need at least ${pegs} colours.`;
}

function OwnSetPicker({ value: set, onChange }: Binding<OwnSet>): VNode {
  const change = (fields: Partial<OwnSet>): void =>
    onChange({ ...set, ...fields, ...(fields.repeats && { repeatsInGuesses: undefined }) });
  const field = fieldsOf(set, change);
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
            <label key={color} class="tile small">
              <input type="checkbox" checked={set.palette.includes(color)} onChange={() => toggle(color)} />
              <span aria-hidden="true">
                <Peg color={color} symbol={SYMBOLS[set.palette.indexOf(color)] ?? ''} />
              </span>
              {color}
            </label>
          ))}
        </div>
      </fieldset>
      <div class="cluster spread">
        <NumberSelect label="Pegs" least={MIN_PEGS} most={MAX_PEGS} {...field('pegs')} />
        <NumberSelect label="Rows" least={1} most={MAX_TURNS} {...field('rows')} />
        <Switch label="Repeats" {...field('repeats')} />
      </div>
    </>
  );
}

const SETS = [
  { value: false, name: 'On screen', detail: 'This page’s pegs' },
  { value: true, name: 'My own set', detail: 'At a real board' },
];

/** `own` opens it on the player's own set. */
export function SetupDialog({ own, onClose }: { own: boolean; onClose(): void }): VNode {
  const state = useStore(savedSolver).present;
  const { board, turns } = state;
  const [{ isOwn, set, plain }, field] = useForm({
    isOwn: own || isOwnSet(board),
    set: isOwnSet(board) ? board : USUAL_SET,
    plain: isOwnSet(board) ? CLASSIC : board,
  });
  const fault = isOwn ? faultOf(set) : undefined;
  const isUnfinished = turns.length > 0 && !isSolved(board, turns);
  const chosen: Setup = isOwn ? set : plain;
  const changes = describeChanges(board, chosen);
  const kept = isUnfinished && !fault && changes ? withSetup(state, chosen) : undefined;

  const finish = (next: SolverState) => (): void => {
    if (fault) return;
    updateSolver(() => next);
    onClose();
  };
  return (
    <Dialog
      title="New game"
      action={isUnfinished ? 'Clear the board and start' : 'Start'}
      news={
        <>
          {fault && <Warning>{fault}</Warning>}
          {kept ? (
            <Button onPress={finish(kept)}>Keep this game, with {changes}</Button>
          ) : (
            isUnfinished && <Notice>The game on the board is not finished. Undo will bring it back.</Notice>
          )}
        </>
      }
      onConfirm={finish(solverState(chosen))}
      onClose={onClose}
    >
      <Choices label="Set" choices={SETS} {...field('isOwn')} />
      {!isOwn && <h3>Board</h3>}
      {isOwn ? <OwnSetPicker {...field('set')} /> : <BoardPicker {...field('plain')} />}
      <RepeatsInGuesses {...field(isOwn ? 'set' : 'plain')} />
    </Dialog>
  );
}

/** "7 colours and 8 rows", or nothing where the two are the same. */
function describeChanges(old: Setup, chosen: Setup): string {
  const changes = [
    (chosen.colors !== old.colors || chosen.palette?.join() !== old.palette?.join()) &&
      counted(chosen.colors, 'colour'),
    chosen.rows !== old.rows && chosen.rows !== undefined && counted(chosen.rows, 'row'),
    !isSameBoard({ ...chosen, colors: old.colors }, old) && 'this rule for repeats',
  ];
  return listed(changes.filter((change) => change !== false));
}
