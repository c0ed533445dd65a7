import { symbolsOf } from '../../../core/code.js';
import type { Notation } from '../../../core/notation.js';
import { type Draft, erase, moveCursor, place, turnColor } from '../../data/draft.js';
import type { Update } from '../../data/store.js';
import { announce } from '../../ui/announcer.js';
import { describeHole } from '../words.js';
import type { KeyMap } from './keys.js';

/** A draft and the means to change it: what the open row, the palette and the keys all work on. */
export interface Editor {
  /** The draft follows its rule for guesses. */
  board: Notation;
  draft: Draft;
  edit: Update<Draft>;
  /** Whether a peg can be held for the next row. */
  canHold?: true;
}

export function isColor(board: Notation, key: string): boolean {
  return key.length === 1 && symbolsOf(board).includes(key);
}

/** The keys that fill a row, the same on every board. */
export function editorKeys({ board, edit }: Editor): KeyMap {
  const moves: Record<string, ((draft: Draft) => Draft) | undefined> = {
    Backspace: erase,
    Delete: erase,
    ArrowLeft: (draft) => moveCursor(draft, draft.cursor - 1),
    ArrowRight: (draft) => moveCursor(draft, draft.cursor + 1),
    ArrowUp: (draft) => turnColor(board, draft, 1),
    ArrowDown: (draft) => turnColor(board, draft, -1),
  };
  return (key) => {
    if (isColor(board, key)) return () => edit((draft) => place(board, draft, key));
    const move = moves[key];
    return move && (() => edit((draft) => spoken(move(draft), board)));
  };
}

/** Screen readers echo a typed colour by themselves, but not where the cursor went. */
function spoken(draft: Draft, { palette }: Notation): Draft {
  if (draft.cursor < draft.pegs.length) announce(describeHole(draft, draft.cursor, palette));
  return draft;
}
