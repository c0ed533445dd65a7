import type { VNode } from 'preact';
import type { Code } from '../../core/code.js';
import type { Contradiction } from '../api/types.js';
import { WoodenBoard } from '../board/board.js';
import type { Editor } from '../board/editor.js';
import { Marks } from '../board/marks.js';
import { Holes, Pegs } from '../board/peg.js';
import { DraftPegs, EmptyRows, Row } from '../board/row.js';
import type { Update } from '../state/saved.js';
import { focusBoard } from '../state/use-keys.js';
import { openRow, type Sheet } from './sheet.js';

/** More are added when they are wanted. */
const FEWEST_ROWS = 7;

/** The marks take more of a phone's screen than the palette does. */
const ROWS_ON_SCREEN = FEWEST_ROWS + 2.5;

interface SheetBoardProps {
  sheet: Sheet;
  update: Update<Sheet>;
  editor: Editor | null;
  isOpen: boolean;
  /** For the open row; unknown while the computer is thinking. */
  guess?: Code;
  secret?: Code;
  contradiction?: Contradiction;
}

export function SheetBoard({
  sheet,
  update,
  editor,
  isOpen,
  guess,
  secret,
  contradiction,
}: SheetBoardProps): VNode {
  const { pegs } = sheet.board;
  const change = (row: number): void => {
    update((sheet) => openRow(sheet, row));
    focusBoard();
  };
  const stateOf = (row: number): 'suspect' | 'solved' | undefined => {
    if (contradiction?.suspects.some(({ turn }) => turn === row + 1)) return 'suspect';
    return sheet.turns[row].guess === secret ? 'solved' : undefined;
  };

  const rows = sheet.turns.map((turn, row) => (
    <Row
      key={row}
      number={row + 1}
      state={stateOf(row)}
      action={{ name: `Change row ${row + 1}`, onPress: () => change(row) }}
    >
      <Pegs code={turn.guess} />
      <Marks pegs={pegs} feedback={turn} />
    </Row>
  ));
  if (isOpen) {
    const played = guess ? <Pegs code={guess} /> : <Holes count={pegs} />;
    rows[sheet.row] = (
      <Row key={`open ${sheet.row}`} number={sheet.row + 1} state="open">
        {editor ? <DraftPegs editor={editor} /> : played}
        <Marks pegs={pegs} feedback={sheet.feedback} />
      </Row>
    );
  }

  return (
    <WoodenBoard pegs={pegs} rows={ROWS_ON_SCREEN} shield="Yours" secret={secret}>
      {rows}
      {!contradiction && <EmptyRows pegs={pegs} first={rows.length + 1} last={FEWEST_ROWS} />}
    </WoodenBoard>
  );
}
