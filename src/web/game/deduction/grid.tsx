import './grid.css';
import type { ComponentChildren, VNode } from 'preact';
import type { Board } from '../../../core/board.js';
import { symbolsOf } from '../../../core/code.js';
import { ORDINALS } from '../../../core/explain-step.js';
import { type Fact, type KnownColor, knownOf, settledPegs } from '../../../core/facts.js';
import { Line, Table } from '../../ui/figures.js';
import { Icon } from '../../ui/icon.js';
import { Peg, Pegs } from '../board/peg.js';

interface ColorGridProps {
  board: Board;
  label: string;
  /** The `td` of a colour in a position. */
  cell(color: string, position: number): VNode;
  /** More rows. */
  children?: ComponentChildren;
}

/** A column for each colour and a row for each position. */
export function ColorGrid({ board, label, cell, children }: ColorGridProps): VNode {
  const colors = [...symbolsOf(board)];
  const corner = <span class="unseen">Position</span>;
  return (
    <Table
      class="color-grid"
      aria-label={label}
      head={[corner, ...colors.map((color) => <Pegs key={color} code={color} />)]}
    >
      {ORDINALS.slice(0, board.pegs).map((ordinal, peg) => (
        <Line key={ordinal} name={ordinal}>
          {colors.map((color) => cell(color, peg + 1))}
        </Line>
      ))}
      {children}
    </Table>
  );
}

interface KnownGridProps {
  board: Board;
  known: KnownColor[];
  /** The facts to light up. */
  news?: Fact[];
}

/** A peg where a colour is certain, and a cross where it cannot be. */
export function KnownGrid({ board, known, news = [] }: KnownGridProps): VNode {
  const settled = settledPegs(board.pegs, known);
  const lit = (color: string, position?: number): string | undefined =>
    news.some((fact) => fact.color === color && (fact.position === position || fact.max === 0))
      ? 'news'
      : undefined;
  const cell = (color: string, position: number): VNode => {
    const isSettled = settled[position - 1] === color;
    const isOpen = knownOf(known, color).positions.includes(position);
    return (
      <td key={color} class={lit(color, position)}>
        <span class="centered" aria-hidden="true">
          {isSettled ? <Peg symbol={color} /> : !isOpen && <Icon name="close" />}
        </span>
        <span class="unseen">{isSettled ? 'yes' : isOpen ? 'maybe' : 'no'}</span>
      </td>
    );
  };
  return (
    <ColorGrid board={board} label="Where each colour can be" cell={cell}>
      <Line name="count">
        {known.map(({ color, min, max }) => (
          <td key={color} class={lit(color)}>
            {min === max ? min : `${min > 0 ? `${min}–` : '≤'}${max}`}
          </td>
        ))}
      </Line>
    </ColorGrid>
  );
}
