import './row.css';
import { type ComponentChildren, createContext, type VNode } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import type { Turn } from '../../../core/history.js';
import { moveCursor, movePeg } from '../../data/draft.js';
import type { Command } from '../../ui/button.js';
import { Icon } from '../../ui/icon.js';
import { describeHole } from '../words.js';
import { pegHandlers } from './drag.js';
import type { Editor } from './editor.js';
import { Marks } from './marks.js';
import { Holes, Peg, Pegs } from './peg.js';

/** The numbers of the rows that a deduction weighs, which light up. */
export const CitedRows = createContext<readonly number[]>([]);

interface RowProps {
  /** A puzzle's answer has none. */
  number: number | '?';
  /** The `open` row is the one being played; a `suspect` may hold a slip. */
  state?: 'open' | 'suspect' | 'solved';
  /** What the open row holds. When that changes, the row is brought into view. */
  content?: unknown;
  /** Makes the whole row a button. */
  action?: Command;
  /** Makes its marks a button of their own. */
  marksAction?: Command;
  children: ComponentChildren;
}

export function Row({ number, state, content, action, marksAction, children }: RowProps): VNode {
  const row = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (state === 'open') row.current?.scrollIntoView({ block: 'nearest' });
  }, [state, JSON.stringify(content)]);
  const isCited = useContext(CitedRows).some((cited) => cited === number);
  return (
    <li
      ref={row}
      class={`row ${state ?? ''} ${isCited ? 'cited' : ''}`}
      aria-current={state === 'open' ? 'step' : undefined}
    >
      <span class="row-number">{number}</span>
      {children}
      {action && <RowButton part="row" {...action} />}
      {marksAction && <RowButton part="marks" {...marksAction} />}
    </li>
  );
}

/** A guess with its marks. */
export function TurnRow({ turn, ...row }: Omit<RowProps, 'children'> & { turn: Turn }): VNode {
  return (
    <Row {...row}>
      <Pegs code={turn.guess} />
      <Marks pegs={turn.guess.length} feedback={turn} />
    </Row>
  );
}

function RowButton({ part, name, onPress }: Command & { part: 'row' | 'marks' }): VNode {
  return (
    <button type="button" class={`row-action on-${part}`} title={name} aria-label={name} onClick={onPress} />
  );
}

/** The unplayed rows, from number `first` to `last`. Screen readers are spared them. */
export function EmptyRows({ pegs, first, last }: { pegs: number; first: number; last: number }): VNode {
  return (
    <>
      {Array.from({ length: last - first + 1 }, (_, index) => (
        <li key={first + index} class="row unplayed" aria-hidden="true">
          <span class="row-number">{first + index}</span>
          <Holes count={pegs} />
          <Marks pegs={pegs} />
        </li>
      ))}
    </>
  );
}

/** The holes of the row being filled. The arrow keys reach them, so Tab passes them by. */
export function DraftPegs({ editor, onHold }: { editor: Editor; onHold?(hole: number): void }): VNode {
  const { board, draft, edit } = editor;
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
            onMenu: onHold && (() => onHold(hole)),
          })}
        >
          <Peg symbol={symbol} />
          {draft.held.includes(hole) && <Icon name="lock" />}
        </button>
      ))}
    </span>
  );
}
