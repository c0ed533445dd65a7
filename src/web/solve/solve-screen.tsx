import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Board } from '../../core/board.js';
import { isSolved } from '../../core/history.js';
import { fetchAdvice, positionOf } from '../api/solver.js';
import { BoardPicker } from '../board/board-picker.js';
import { spellOutBoard } from '../board/boards.js';
import type { Editor } from '../board/editor.js';
import { KeyGuide } from '../board/key-guide.js';
import { BoardLayout } from '../board/layout.js';
import { VERDICT_KEYS, Verdict } from '../board/verdict.js';
import { countGuesses } from '../board/words.js';
import { useStore } from '../state/store.js';
import { redo, undo } from '../state/undo.js';
import { useKeys } from '../state/use-keys.js';
import { useRequest } from '../state/use-request.js';
import { Button } from '../ui/button.js';
import { FormDialog } from '../ui/dialog.js';
import { Notice, Progress } from '../ui/notice.js';
import { Answering } from './answering.js';
import { Contradicted } from './contradicted.js';
import { OwnGuess } from './own-guess.js';
import { savedSolver, updateSolver as update } from './saved-solver.js';
import { SolverBoard } from './solver-board.js';
import { editOwnGuess, entryOf, solverState } from './solver-state.js';

const KEYS: [string, string][] = [
  ['B W', 'Add a mark'],
  ['2 1', '2 black, 1 white'],
  ['Enter', 'Answer'],
  ['Backspace', 'Remove'],
  ['G', 'Your own guess'],
  ['U Y', 'Undo, redo'],
];

export function SolveScreen(): VNode {
  const { past, present: state, future } = useStore(savedSolver);
  const [nextBoard, setNextBoard] = useState<Board>();
  const { board, turns } = state;
  const { guess: ownGuess, draft } = entryOf(state);

  const position = positionOf(board, turns);
  const advice = useRequest(JSON.stringify(position), (signal) => fetchAdvice(position, signal));
  const problem = advice.error?.problem;
  const contradiction = problem?.type === '/problems/contradictory-feedback' ? problem : undefined;
  const isOpen = state.editing !== null || !(contradiction || isSolved(board, turns));
  const secret = !isOpen && advice.data?.status === 'solved' ? advice.data.guess : undefined;
  const guess = ownGuess ?? advice.data?.guess;
  const editor: Editor | null = draft && {
    board,
    draft,
    edit: (change) => update((state) => editOwnGuess(state, change)),
  };

  const chooseBoard = (): void => setNextBoard(board);
  const start = (board: Board): void => {
    update(() => solverState(board));
    setNextBoard(undefined);
  };
  const back = (): void => savedSolver.update(undo);
  const forward = (): void => savedSolver.update(redo);
  useKeys((key) => ({ N: chooseBoard, U: back, Y: forward })[key]);
  const isUnfinished = turns.length > 0 && !isSolved(board, turns);

  return (
    <>
      <BoardLayout
        title="Computer guesses"
        subtitle={spellOutBoard(board)}
        tools={
          <>
            <Button look="tool" icon="undo" disabled={past.length === 0} onPress={back}>
              Undo
            </Button>
            <Button look="tool" icon="redo" disabled={future.length === 0} onPress={forward}>
              Redo
            </Button>
            <Button look="tool" icon="plus" onPress={chooseBoard}>
              New game
            </Button>
          </>
        }
        board={<SolverBoard {...{ state, update, editor, isOpen, guess, secret, contradiction }} />}
        extras={
          <>
            <p class="faint">
              Press any earlier row to change it. At a real board, put in your own guesses and ask for the
              next.
            </p>
            {(isOpen || secret) && <KeyGuide keys={secret ? VERDICT_KEYS : KEYS} />}
          </>
        }
      >
        {!contradiction && !editor && <Progress of={advice}>Thinking…</Progress>}
        {isOpen && editor && <OwnGuess editor={editor} update={update} />}
        {isOpen && !editor && <Answering state={state} update={update} guess={guess} advice={advice.data} />}
        {!isOpen && contradiction && (
          <Contradicted state={state} update={update} contradiction={contradiction} />
        )}
        {secret && (
          <Verdict
            headline={`Found in ${countGuesses(turns.length)}`}
            secret={secret}
            review={{ screen: 'solve/review' }}
            onAgain={() => start(board)}
          />
        )}
      </BoardLayout>
      {nextBoard && (
        <FormDialog
          title="New game"
          action={isUnfinished ? 'Clear the board and start' : 'Start'}
          onConfirm={() => start(nextBoard)}
          onClose={() => setNextBoard(undefined)}
        >
          <BoardPicker board={nextBoard} onChange={setNextBoard} />
          {isUnfinished && <Notice>The game on the board is not finished. Undo will bring it back.</Notice>}
        </FormDialog>
      )}
    </>
  );
}
