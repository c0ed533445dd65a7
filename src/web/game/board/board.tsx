import './board.css';
import type { ComponentChildren, VNode } from 'preact';
import type { Feedback } from '../../../core/feedback.js';
import type { Turn } from '../../../core/history.js';
import type { Code } from '../../../core/written.js';
import type { Command } from '../../ui/button.js';
import type { Editor } from './editor.js';
import { Marks } from './marks.js';
import { Holes, Pegs } from './peg.js';
import { DraftPegs, Row } from './row.js';

/** The row that is being played. It shows its editor's draft, or else its guess. */
interface OpenRow {
  editor?: Editor | null;
  guess?: Code;
  feedback?: Feedback;
  /** The turn that it stands in for, counted from 0. By default it follows the last. */
  row?: number;
}

interface BoardProps {
  pegs: number;
  /** A guess that still awaits its marks is given as a code. */
  turns: readonly (Turn | Code)[];
  open?: OpenRow | false;
  /** How many rows should fit on the screen. */
  fit: number;
  /** Empty rows make it up to this many. */
  rows?: number;
  /** Written on the shield. Without it there is none. */
  shield?: string;
  /** Lifts the shield. */
  secret?: Code;
  /** Tells it from another board on the same screen. */
  label?: string;
  /** The rows, counted from 1, that a deduction weighs; and those that may hold a slip. */
  cited?: readonly number[];
  suspects?: readonly number[];
  /** What a press on a played row does, and a press on its marks. Here rows are counted from 0. */
  onRow?(row: number): Command;
  onMarks?(row: number): Command;
  /** More rows. */
  children?: ComponentChildren;
}

export function WoodenBoard(props: BoardProps): VNode {
  const { pegs, turns, open, fit, rows = 0, shield, secret, label = 'Board', cited, suspects } = props;
  const drawn = turns.map((turn, row) => {
    const [guess, feedback] = typeof turn === 'string' ? [turn] : [turn.guess, turn];
    return (
      <Row
        key={row}
        number={row + 1}
        state={suspects?.includes(row + 1) ? 'suspect' : feedback?.black === pegs ? 'solved' : undefined}
        isCited={cited?.includes(row + 1)}
        commands={{ row: props.onRow?.(row), marks: props.onMarks?.(row) }}
      >
        <Pegs code={guess} />
        <Marks pegs={pegs} feedback={feedback} waiting={!feedback} />
      </Row>
    );
  });
  if (open) {
    const { editor, guess, feedback, row = turns.length } = open;
    drawn[row] = (
      <Row key={`open ${row}`} number={row + 1} state="open" content={[editor?.draft, guess, feedback]}>
        {editor ? <DraftPegs editor={editor} /> : guess ? <Pegs code={guess} /> : <Holes count={pegs} />}
        <Marks pegs={pegs} feedback={feedback} />
      </Row>
    );
  }
  while (drawn.length < rows) {
    drawn.push(
      <Row key={`empty ${drawn.length}`} number={drawn.length + 1} state="unplayed">
        <Holes count={pegs} />
        <Marks pegs={pegs} />
      </Row>,
    );
  }
  return (
    <div class="board-space">
      <section class="board" aria-label={label} tabIndex={-1} style={{ '--pegs': pegs, '--rows': fit }}>
        {shield && (
          <div class={`shield ${secret ? 'lifted' : ''}`}>
            <span class="shield-name">{shield}</span>
            <Pegs code={secret ?? '?'.repeat(pegs)} label={secret ? undefined : 'hidden'} />
          </div>
        )}
        <ol>
          {drawn}
          {props.children}
        </ol>
      </section>
    </div>
  );
}
