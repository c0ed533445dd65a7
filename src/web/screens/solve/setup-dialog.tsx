import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Board, CLASSIC, isSameBoard } from '../../../core/board.js';
import { isSolved } from '../../../core/history.js';
import { counted } from '../../../core/words.js';
import { type SolverState, solverState, withTurns } from '../../data/solver-state.js';
import type { Update } from '../../data/store.js';
import { BoardPicker, RepeatsInGuesses } from '../../game/rules/board-picker.js';
import { Button } from '../../ui/button.js';
import { Choices } from '../../ui/choices.js';
import { FormDialog } from '../../ui/dialog.js';
import { Notice } from '../../ui/notice.js';
import { faultOf, isOwnSet, OwnSetPicker, USUAL_SET } from './own-set.js';

const SETS = [
  { value: false, name: 'On screen', detail: 'This page’s pegs' },
  { value: true, name: 'My own set', detail: 'At a real board' },
];

interface SetupDialogProps {
  state: SolverState;
  update: Update<SolverState>;
  /** Whether it opens on the player's own set. */
  own: boolean;
  onClose(): void;
}

export function SetupDialog({ state: { board, turns }, update, own, onClose }: SetupDialogProps): VNode {
  const [isOwn, setOwn] = useState(own);
  const [set, changeSet] = useState(isOwnSet(board) ? board : USUAL_SET);
  const [plain, changePlain] = useState<Board>(isOwnSet(board) ? CLASSIC : board);
  const fault = isOwn ? faultOf(set) : undefined;
  const isUnfinished = turns.length > 0 && !isSolved(board, turns);
  const areOnlyRowsNew =
    isOwn &&
    isSameBoard(set, board) &&
    set.palette.join() === board.palette?.join() &&
    set.rows !== board.rows;

  const finish = (change: (state: SolverState) => SolverState) => (): void => {
    if (fault) return;
    update(change);
    onClose();
  };
  return (
    <FormDialog
      title="New game"
      action={isUnfinished ? 'Clear the board and start' : 'Start'}
      onConfirm={finish(() => solverState(isOwn ? set : plain))}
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
      {fault && (
        <p class="notice warning" role="alert">
          {fault}
        </p>
      )}
      {isUnfinished && areOnlyRowsNew ? (
        <Button onPress={finish((state) => withTurns({ ...state, board: set }, state.turns))}>
          Keep this game, with {counted(set.rows, 'row')}
        </Button>
      ) : (
        isUnfinished && <Notice>The game on the board is not finished. Undo will bring it back.</Notice>
      )}
    </FormDialog>
  );
}
