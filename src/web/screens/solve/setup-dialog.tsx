import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Board, CLASSIC, isSameBoard } from '../../../core/board.js';
import { isSolved } from '../../../core/history.js';
import { counted, listed } from '../../../core/words.js';
import { savedSolver, updateSolver } from '../../data/saved-solver.js';
import { type Setup, type SolverState, solverState, withSetup } from '../../data/solver-state.js';
import { useStore } from '../../data/store.js';
import { BoardPicker, RepeatsInGuesses } from '../../game/rules-form.js';
import { Button } from '../../ui/button.js';
import { Choices } from '../../ui/choices.js';
import { Dialog } from '../../ui/dialog.js';
import { Notice, Warning } from '../../ui/notice.js';
import { faultOf, isOwnSet, OwnSetPicker, USUAL_SET } from './own-set.js';

const SETS = [
  { value: false, name: 'On screen', detail: 'This page’s pegs' },
  { value: true, name: 'My own set', detail: 'At a real board' },
];

/** `own` opens it on the player's own set. */
export function SetupDialog({ own, onClose }: { own: boolean; onClose(): void }): VNode {
  const state = useStore(savedSolver).present;
  const { board, turns } = state;
  const [isOwn, setOwn] = useState(own || isOwnSet(board));
  const [set, changeSet] = useState(isOwnSet(board) ? board : USUAL_SET);
  const [plain, changePlain] = useState<Board>(isOwnSet(board) ? CLASSIC : board);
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
      <Choices label="Set" choices={SETS} value={isOwn} onChange={setOwn} />
      {isOwn ? (
        <>
          <OwnSetPicker set={set} onChange={changeSet} />
          <RepeatsInGuesses
            board={set}
            onChange={({ repeatsInGuesses }) => changeSet({ ...set, repeatsInGuesses })}
          />
        </>
      ) : (
        <>
          <h3>Board</h3>
          <BoardPicker board={plain} onChange={changePlain} />
          <RepeatsInGuesses board={plain} onChange={changePlain} />
        </>
      )}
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
