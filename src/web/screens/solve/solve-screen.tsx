import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isSolved } from '../../../core/history.js';
import { counted } from '../../../core/words.js';
import { positionOf, progressOf, useSolver } from '../../data/requests.js';
import { savedSolver, updateSolver as update } from '../../data/saved-solver.js';
import { editOwnGuess, entryOf, rowsLeft, solverState } from '../../data/solver-state.js';
import { useStore } from '../../data/store.js';
import { redo, undo } from '../../data/undo.js';
import type { Editor } from '../../game/board/editor.js';
import { KeyGuide } from '../../game/board/key-guide.js';
import { useKeys } from '../../game/board/keys.js';
import { BoardLayout } from '../../game/board/layout.js';
import { OwnColors } from '../../game/board/peg.js';
import { VERDICT_KEYS, Verdict } from '../../game/board/verdict.js';
import { spellOutBoard } from '../../game/boards.js';
import { countGuesses } from '../../game/words.js';
import { Button } from '../../ui/button.js';
import { Progress } from '../../ui/notice.js';
import { Answering } from './answering.js';
import { CluesDialog, usePastedClues } from './clues-dialog.js';
import { Contradicted } from './contradicted.js';
import { OwnGuess } from './own-guess.js';
import { isOwnSet } from './own-set.js';
import { Possible, showPossible } from './possible.js';
import { SetupDialog } from './setup-dialog.js';
import { SolverBoard } from './solver-board.js';

const KEYS: [string, string][] = [
  ['B W', 'Add a mark'],
  ['2 1', '2 black, 1 white'],
  ['Enter', 'Answer'],
  ['Backspace', 'Remove'],
  ['G', 'Your own guess'],
  ['V', 'Paste clues'],
  ['U Y', 'Undo, redo'],
];

export function SolveScreen(): VNode {
  const { past, present: state, future } = useStore(savedSolver);
  const [dialog, setDialog] = useState<'new' | 'own set' | 'clues'>();
  const { board, turns } = state;
  const { guess: ownGuess, draft } = entryOf(state);

  // Past the last row there is no chance to play for, only a secret to find.
  const position = { ...positionOf(board, turns), guessesLeft: rowsLeft(state) || undefined };
  const advice = useSolver(['next', position], (api) => api.nextGuess(position));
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

  const chooseBoard = (): void => setDialog('new');
  const paste = (): void => setDialog('clues');
  const close = (): void => setDialog(undefined);
  const back = (): void => savedSolver.update(undo);
  const forward = (): void => savedSolver.update(redo);
  useKeys((key) => ({ N: chooseBoard, V: paste, U: back, Y: forward })[key]);
  usePastedClues(paste);
  const hasClues = turns.length > 0 && advice.data?.status === 'guessing';

  return (
    <OwnColors.Provider value={board.palette}>
      <BoardLayout
        title={isOwnSet(board) ? 'At your board' : 'Computer guesses'}
        subtitle={spellOutBoard(board) + (board.rows ? `, ${counted(board.rows, 'row')}` : '')}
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
            {hasClues && <Possible state={state} update={update} />}
            <p class="faint">
              Press any earlier row to change it. At a real board, put in your own guesses and ask for the
              next.
            </p>
            {(isOpen || secret) && <KeyGuide keys={secret ? VERDICT_KEYS : KEYS} />}
          </>
        }
      >
        {!contradiction && !editor && <Progress of={progressOf(advice)}>Thinking…</Progress>}
        {isOpen && editor && <OwnGuess editor={editor} update={update} />}
        {isOpen && !editor && (
          <Answering state={state} update={update} guess={guess} advice={advice.data}>
            <Button look="tool" icon="paste" onPress={paste}>
              Paste
            </Button>
            {turns.length === 0 ? (
              <Button look="tool" icon="dice" onPress={() => setDialog('own set')}>
                My set
              </Button>
            ) : (
              <Button look="tool" icon="chart" disabled={!hasClues} onPress={showPossible}>
                Possible
              </Button>
            )}
          </Answering>
        )}
        {!isOpen && contradiction && (
          <Contradicted state={state} update={update} contradiction={contradiction} />
        )}
        {secret && (
          <Verdict
            headline={`Found in ${countGuesses(turns.length)}`}
            secret={secret}
            review={{ screen: 'solve/review' }}
            onAgain={() => update(() => solverState(board))}
          />
        )}
      </BoardLayout>
      {dialog === 'clues' && <CluesDialog state={state} update={update} onClose={close} />}
      {(dialog === 'new' || dialog === 'own set') && (
        <SetupDialog
          state={state}
          update={update}
          own={dialog === 'own set' || isOwnSet(board)}
          onClose={close}
        />
      )}
    </OwnColors.Provider>
  );
}
