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
import { useSaved } from '../state/saved.js';
import { useKeys } from '../state/use-keys.js';
import { useRequest } from '../state/use-request.js';
import { Button } from '../ui/button.js';
import { FormDialog } from '../ui/dialog.js';
import { Progress } from '../ui/notice.js';
import { Answering } from './answering.js';
import { Contradicted } from './contradicted.js';
import { OwnGuess } from './own-guess.js';
import { savedSheet } from './saved-sheet.js';
import { editOwnGuess, isChangingRow, sheetOf, undo } from './sheet.js';
import { SheetBoard } from './sheet-board.js';

const KEYS: [string, string][] = [
  ['B W', 'Add a mark'],
  ['2 1', '2 black, 1 white'],
  ['Enter', 'Answer'],
  ['Backspace', 'Remove'],
  ['G', 'Your own guess'],
  ['U', 'Undo'],
];

export function SolveScreen(): VNode {
  const [sheet, update] = useSaved(savedSheet);
  const [nextBoard, setNextBoard] = useState<Board>();
  const { board, turns, draft } = sheet;

  const position = positionOf(board, turns);
  const advice = useRequest(JSON.stringify(position), (signal) => fetchAdvice(position, signal));
  const problem = advice.trouble?.problem;
  const contradiction = problem?.type === '/problems/contradictory-feedback' ? problem : undefined;
  const isOpen = isChangingRow(sheet) || !(contradiction || isSolved(board, turns));
  const secret = !isOpen && advice.data?.status === 'solved' ? advice.data.guess : undefined;
  const guess = sheet.guess ?? advice.data?.guess;
  const editor: Editor | null = draft && {
    board,
    draft,
    edit: (change) => update((sheet) => editOwnGuess(sheet, change)),
  };

  const chooseBoard = (): void => setNextBoard(board);
  const start = (board: Board): void => {
    update(() => sheetOf(board));
    setNextBoard(undefined);
  };
  useKeys((key) => ({ N: chooseBoard, U: () => update(undo) })[key]);

  return (
    <>
      <BoardLayout
        title="Computer guesses"
        subtitle={spellOutBoard(board)}
        tools={
          <>
            <Button
              look="tool"
              icon="undo"
              disabled={turns.length === 0 && !sheet.guess}
              onPress={() => update(undo)}
            >
              Undo
            </Button>
            <Button look="tool" icon="plus" onPress={chooseBoard}>
              New game
            </Button>
          </>
        }
        board={<SheetBoard {...{ sheet, update, editor, isOpen, guess, secret, contradiction }} />}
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
        {isOpen && !editor && <Answering sheet={sheet} update={update} guess={guess} advice={advice.data} />}
        {!isOpen && contradiction && (
          <Contradicted sheet={sheet} update={update} contradiction={contradiction} />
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
          action="Start"
          onConfirm={() => start(nextBoard)}
          onClose={() => setNextBoard(undefined)}
        >
          <BoardPicker board={nextBoard} onChange={setNextBoard} />
        </FormDialog>
      )}
    </>
  );
}
