import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isSolved, turnsRulingOut } from '../../../core/history.js';
import { counted, countGuesses } from '../../../core/words.js';
import type { Code } from '../../../core/written.js';
import { positionOf, progressOf, useSolver } from '../../data/requests.js';
import { addressOf, analysisOf } from '../../data/route.js';
import { savedSolver, updateSolver as update } from '../../data/saved-solver.js';
import {
  editOwnGuess,
  entryOf,
  hasUnsavedRow,
  rowsLeft,
  type SolverState,
  solverState,
} from '../../data/solver-state.js';
import { type Update, useStore } from '../../data/store.js';
import { redo, undo } from '../../data/undo.js';
import type { Editor } from '../../game/board/editor.js';
import { useKeys } from '../../game/board/keys.js';
import { BoardLayout } from '../../game/board/layout.js';
import { KeyGuide } from '../../game/board/legend.js';
import { OwnColors } from '../../game/board/peg.js';
import { CitedRows } from '../../game/board/row.js';
import { VERDICT_KEYS, Verdict } from '../../game/board/verdict.js';
import { spellOutBoard } from '../../game/boards.js';
import { useTutor } from '../../game/deduction/tutor.js';
import { Button } from '../../ui/button.js';
import { Progress, Remark } from '../../ui/notice.js';
import { Answering, OwnGuess } from './answering.js';
import { CluesDialog, usePastedClues } from './clues-dialog.js';
import { Contradicted } from './contradicted.js';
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
  ['K', 'What do I know?'],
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
  const contradiction = advice.error?.contradiction;
  const isOpen = state.editing !== null || !(contradiction || isSolved(board, turns));
  const secret = !isOpen && advice.data?.status === 'solved' ? advice.data.guess : undefined;
  const guess = ownGuess ?? advice.data?.guess;
  const editor: Editor | null = draft && {
    board,
    draft,
    edit: (change) => update((state) => editOwnGuess(state, change)),
  };

  // A secret that was told to find a slip counts only while the rows stay as they are.
  const [told, setTold] = useState<{ secret?: Code; rows: string }>();
  const rows = JSON.stringify(position);
  const toldSecret = told?.rows === rows ? told.secret : undefined;
  const suspects = toldSecret
    ? turnsRulingOut(toldSecret, turns)
    : contradiction?.suspects.map(({ turn }) => turn);

  const { warning, unlessUnsaved } = useUnsavedRow(state);
  const leaveRowBy: Update<SolverState> = (change) => unlessUnsaved(() => update(change));
  const chooseBoard = (): void => unlessUnsaved(() => setDialog('new'));
  const paste = (): void => unlessUnsaved(() => setDialog('clues'));
  const close = (): void => setDialog(undefined);
  const back = (): void => savedSolver.update(undo);
  const forward = (): void => savedSolver.update(redo);
  useKeys((key) => ({ N: chooseBoard, V: paste, U: back, Y: forward })[key]);
  usePastedClues(paste);
  const study = {
    board,
    palette: board.palette,
    maxGuesses: board.rows,
    history: turns,
    guesses: ownGuess ? [ownGuess] : [],
  };
  const hasClues = turns.length > 0 && advice.data?.status === 'guessing';
  const tutor = useTutor(board, turns, hasClues && state.editing === null && !editor);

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
        board={
          <CitedRows.Provider value={tutor.cited}>
            <SolverBoard update={leaveRowBy} {...{ state, editor, isOpen, guess, secret, suspects }} />
          </CitedRows.Provider>
        }
        extras={
          <>
            {advice.data?.status === 'guessing' && (
              <Button icon="bulb" href={addressOf(analysisOf(study))}>
                Analyse
              </Button>
            )}
            {tutor.summary}
            {hasClues && <Possible state={state} update={leaveRowBy} />}
            {isOwnSet(board) && turns.length > 0 && !secret && (
              <Button icon="dice" onPress={chooseBoard}>
                Change my set
              </Button>
            )}
            <p class="faint">
              Press any earlier row to change it. At a real board, put in your own guesses and ask for the
              next.
            </p>
            {(isOpen || secret) && <KeyGuide keys={secret ? VERDICT_KEYS : KEYS} />}
          </>
        }
      >
        <Remark>{warning}</Remark>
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
            {tutor.button}
          </Answering>
        )}
        {tutor.step}
        {!isOpen && contradiction && (
          <Contradicted
            {...{ state, update, contradiction }}
            secret={toldSecret}
            onTell={(secret) => setTold({ secret, rows })}
          />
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

/** Holds back whatever would close a changed row, and says why. */
function useUnsavedRow(state: SolverState): { warning?: string; unlessUnsaved(action: () => void): void } {
  const [warnedOf, setWarnedOf] = useState<SolverState['editing']>(null);
  const { editing } = state;
  const warning =
    editing && editing === warnedOf
      ? `Save or cancel your change to row ${editing.row + 1} first.`
      : undefined;
  return { warning, unlessUnsaved: (action) => (hasUnsavedRow(state) ? setWarnedOf(editing) : action()) };
}
