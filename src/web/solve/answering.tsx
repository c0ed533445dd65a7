import type { VNode } from 'preact';
import type { Code } from '../../core/code.js';
import type { Advice } from '../api/types.js';
import { describeAim, describeCodesLeft, describeFeedback, spell } from '../board/words.js';
import type { Update } from '../state/saved.js';
import { focusBoard, useKeys } from '../state/use-keys.js';
import { announce, useAnnouncement } from '../ui/announcer.js';
import { Button } from '../ui/button.js';
import { MarkPicker } from './mark-picker.js';
import {
  addMark,
  answer,
  beginOwnGuess,
  isChangingRow,
  leaveRow,
  removeMark,
  removeRow,
  type Sheet,
  typeCount,
} from './sheet.js';

interface AnsweringProps {
  sheet: Sheet;
  update: Update<Sheet>;
  guess?: Code;
  advice?: Advice;
}

export function Answering({ sheet, update, guess, advice }: AnsweringProps): VNode {
  const isChanging = isChangingRow(sheet);
  const move = (change: (sheet: Sheet) => Sheet) => (): void => {
    update(change);
    focusBoard();
  };
  const mark = (change: (sheet: Sheet) => Sheet) => (): void => {
    announce(describeFeedback(change(sheet).feedback));
    update(change);
  };
  const send = move((sheet) => (guess ? answer(sheet, guess) : sheet));
  const black = mark((sheet) => addMark(sheet, 'black'));
  const white = mark((sheet) => addMark(sheet, 'white'));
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
  useKeys((key) => (/^\d$/.test(key) ? mark((sheet) => typeCount(sheet, Number(key))) : keys[key]));

  const [headline, comment] = describeRow(sheet, guess, advice);
  useAnnouncement(guess && comment && `Guess ${sheet.row + 1}: ${spell(guess)}. ${headline} ${comment}`);

  return (
    <>
      <p class="prompt">
        <strong>{headline}</strong> {comment}
      </p>
      <MarkPicker sheet={sheet} update={update} color="black" />
      <MarkPicker sheet={sheet} update={update} color="white" />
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
        <Button look="primary" icon="check" disabled={!guess} onPress={send}>
          {isChanging ? 'Save' : 'Answer'}
        </Button>
      </div>
    </>
  );
}

function describeRow(sheet: Sheet, guess?: Code, advice?: Advice): [headline: string, comment: string] {
  if (isChangingRow(sheet)) return [`Changing row ${sheet.row + 1}.`, 'The other rows stay as they are.'];
  if (advice === undefined) return ['', ''];
  const codesLeft = `${describeCodesLeft(advice.candidates)}.`;
  if (guess !== advice.guess)
    return [codesLeft, `This guess is your own; the computer would play ${spell(advice.guess)}.`];
  if (sheet.row === 0) return ['Think of a secret,', 'then give this guess its black and white marks.'];
  return [codesLeft, describeAim(advice)];
}
