import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Code, symbolsOf } from '../../core/code.js';
import { isAllBlack, isPossibleFeedback } from '../../core/feedback.js';
import type { Advice } from '../api/types.js';
import { Pegs } from '../board/peg.js';
import { describeAim, describeCodesLeft, describeFeedback, spell } from '../board/words.js';
import type { Update } from '../state/store.js';
import { MOMENT_MS, useElapsed } from '../state/use-elapsed.js';
import { focusBoard, useKeys } from '../state/use-keys.js';
import { announce, useAnnouncement } from '../ui/announcer.js';
import { Button } from '../ui/button.js';
import { Notice } from '../ui/notice.js';
import { MarkPicker } from './mark-picker.js';
import {
  addMark,
  answer,
  beginOwnGuess,
  entryOf,
  leaveRow,
  removeMark,
  removeRow,
  rowOf,
  type SolverState,
  typeCount,
} from './solver-state.js';

interface AnsweringProps {
  state: SolverState;
  update: Update<SolverState>;
  guess?: Code;
  advice?: Advice;
}

export function Answering({ state, update, guess, advice }: AnsweringProps): VNode {
  const isChanging = state.editing !== null;
  const row = rowOf(state);
  // A second Enter or tap must not answer the guess that the first one brought up.
  const question = `${row} ${guess}`;
  const [marked, setMarked] = useState<string>();
  const isMeant = useElapsed(MOMENT_MS, question) || marked === question;
  const canAnswer =
    guess !== undefined && isMeant && isPossibleFeedback(state.board, entryOf(state).feedback);

  const move = (change: (state: SolverState) => SolverState) => (): void => {
    update(change);
    focusBoard();
  };
  const updateMarks: Update<SolverState> = (change) => {
    setMarked(question);
    update(change);
  };
  const mark = (change: (state: SolverState) => SolverState) => (): void => {
    announce(describeFeedback(entryOf(change(state)).feedback));
    updateMarks(change);
  };
  const send = move((state) => (canAnswer ? answer(state, guess) : state));
  const black = mark((state) => addMark(state, 'black'));
  const white = mark((state) => addMark(state, 'white'));
  // O and X are the letters of the terminal and the API.
  const keys: Record<string, (() => void) | undefined> = {
    B: black,
    O: black,
    W: white,
    X: white,
    Backspace: mark(removeMark),
    Enter: send,
    G: move(beginOwnGuess),
    Escape: move(leaveRow),
  };
  useKeys((key) => {
    if (/^[ ,]$/.test(key) && entryOf(state).typed) return () => update((state) => typeCount(state, ' '));
    return /^\d$/.test(key) ? mark((state) => typeCount(state, key)) : keys[key];
  });

  const [headline, comment] = describeRow(state, guess, advice);
  useAnnouncement(guess && comment && `Guess ${row + 1}: ${spell(guess)}. ${headline} ${comment}`);
  const warning = warnOfMarks(state);
  useAnnouncement(warning);

  return (
    <>
      {warning && <Notice>{warning}</Notice>}
      {state.turns.length === 0 && (
        <p class="cluster guide">
          <span>Colours</span> <Pegs code={symbolsOf(state.board)} />
        </p>
      )}
      <p class="prompt">
        <strong>{headline}</strong> {comment}
      </p>
      <MarkPicker state={state} update={updateMarks} color="black" />
      <MarkPicker state={state} update={updateMarks} color="white" />
      <div class="tools">
        <Button look="tool" icon="pencil" onPress={move(beginOwnGuess)}>
          Own guess
        </Button>
        {isChanging && (
          <>
            <Button look="tool" icon="trash" onPress={move(removeRow)}>
              Remove
            </Button>
            <Button look="tool" icon="close" onPress={move(leaveRow)}>
              Cancel
            </Button>
          </>
        )}
        <Button look="primary" icon="check" disabled={!canAnswer} onPress={send}>
          {isChanging ? 'Save' : 'Answer'}
        </Button>
      </div>
    </>
  );
}

function describeRow(state: SolverState, guess?: Code, advice?: Advice): [headline: string, comment: string] {
  if (state.editing) return [`Changing row ${state.editing.row + 1}.`, 'The other rows stay as they are.'];
  if (advice === undefined) return ['', ''];
  const codesLeft = `${describeCodesLeft(advice.candidates)}.`;
  if (guess !== advice.guess)
    return [codesLeft, `This guess is your own; the computer would play ${spell(advice.guess)}.`];
  if (state.turns.length === 0)
    return ['Think of a secret in these colours,', 'then give this guess its black and white marks.'];
  return [codesLeft, describeAim(advice)];
}

function warnOfMarks(state: SolverState): string | undefined {
  const { board, turns } = state;
  const { feedback, typed } = entryOf(state);
  const { black, white } = feedback;
  if (!isPossibleFeedback(board, feedback)) {
    const cause =
      black + white > board.pegs
        ? `a row has only ${board.pegs} pegs`
        : 'the last peg has no other place to be in';
    return `${black} black and ${white} white cannot go together: ${cause}. Change them before you answer.`;
  }
  if (isAllBlack(board, feedback) && rowOf(state) < turns.length - 1) {
    return 'All black ends the game here, so the later rows will go. Undo brings them back.';
  }
  if (typed === '10' && black === 10)
    return '10 is read as ten black. For 1 black and 0 white, type 1, a space and 0.';
}
