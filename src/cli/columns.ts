import { stripVTControlCharacters } from 'node:util';
import { style } from './style.js';

export interface Column<Row> {
  title: string;
  cell: (row: Row) => string;
  /** Figures line up on the right, words on the left. */
  isFigure?: boolean;
}

export function showTable<Row>(columns: Column<Row>[], rows: readonly Row[]): string {
  const padded = columns.map(({ title, cell, isFigure }) => {
    const cells = [style.dim(title), ...rows.map(cell)];
    const width = Math.max(...cells.map(widthOf));
    return cells.map((text) => {
      const gap = ' '.repeat(width - widthOf(text));
      return isFigure ? gap + text : text + gap;
    });
  });
  const lineAt = (line: number): string => padded.map((cells) => cells[line]).join('  ');
  return padded[0].map((_, line) => lineAt(line).trimEnd()).join('\n');
}

function widthOf(text: string): number {
  return stripVTControlCharacters(text).length;
}
