import './row.css';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { moveCursor, movePeg, toggleHold } from '../../data/draft.js';
import type { Command } from '../../ui/button.js';
import { Icon } from '../../ui/icon.js';
import { describeHole } from '../words.js';
import { pegHandlers } from './drag.js';
import type { Editor } from './editor.js';
import { Peg } from './peg.js';

interface RowProps {
  /** A puzzle's answer has none. */
  number: number | '?';
  /** The `open` row is the one being played; a `suspect` may hold a slip. Screen readers are spared the `unplayed`. */
  state?: 'open' | 'suspect' | 'solved' | 'unplayed';
  isCited?: boolean;
  /** What the open row holds. When that changes, the row is brought into view. */
  content?: unknown;
  /** Makes a button of the whole row, and one of its marks. */
  commands?: { row?: Command; marks?: Command };
  children: ComponentChildren;
}

export function Row({ number, state, isCited, content, commands, children }: RowProps): VNode {
  const row = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (state === 'open') row.current?.scrollIntoView({ block: 'nearest' });
  }, [state, JSON.stringify(content)]);
  return (
    <li
      ref={row}
      class={`row ${state ?? ''} ${isCited ? 'cited' : ''}`}
      aria-current={state === 'open' ? 'step' : undefined}
      aria-hidden={state === 'unplayed' || undefined}
    >
      <span class="row-number">{number}</span>
      {children}
      {commands?.row && <RowButton part="row" {...commands.row} />}
      {commands?.marks && <RowButton part="marks" {...commands.marks} />}
    </li>
  );
}

function RowButton({ part, name, onPress }: Command & { part: 'row' | 'marks' }): VNode {
  return (
    <button type="button" class={`row-action on-${part}`} title={name} aria-label={name} onClick={onPress} />
  );
}

/** The holes of the row being filled. The arrow keys reach them, so Tab passes them by. */
export function DraftPegs({ editor: { board, draft, edit, canHold } }: { editor: Editor }): VNode {
  return (
    <span class="pegs">
      {draft.pegs.map((symbol, hole) => (
        <button
          key={hole}
          type="button"
          class="socket"
          tabIndex={-1}
          aria-label={describeHole(draft, hole, board.palette)}
          aria-current={hole === draft.cursor}
          {...pegHandlers({
            onPress: () => edit((draft) => moveCursor(draft, hole)),
            onDrop: (to) =>
              edit((draft) => (to === hole ? moveCursor(draft, hole) : movePeg(draft, hole, to))),
            onMenu: canHold && (() => edit((draft) => toggleHold(draft, hole))),
          })}
        >
          <Peg symbol={symbol} />
          {draft.held.includes(hole) && <Icon name="lock" />}
        </button>
      ))}
    </span>
  );
}
