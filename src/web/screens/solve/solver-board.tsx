import type { VNode } from 'preact';
import type { Code } from '../../../core/written.js';
import { entryOf, openRow, rowOf, type SolverState } from '../../data/solver-state.js';
import type { Update } from '../../data/store.js';
import { WoodenBoard } from '../../game/board/board.js';
import type { Editor } from '../../game/board/editor.js';
import { focusBoard } from '../../game/board/keys.js';
import { Marks } from '../../game/board/marks.js';
import { Holes, Pegs } from '../../game/board/peg.js';
import { DraftPegs, EmptyRows, Row, TurnRow } from '../../game/board/row.js';

/** More are added when they are wanted. */
const FEWEST_ROWS = 7;

/** A real board's rows are drawn from the start, up to this many. */
const MOST_ROWS = 12;

/** The marks take more of a phone's screen than the palette does. */
const ROWS_ON_SCREEN = FEWEST_ROWS + 2.5;

interface SolverBoardProps {
  state: SolverState;
  update: Update<SolverState>;
  editor: Editor | null;
  isOpen: boolean;
  /** For the open row; unknown while the computer is thinking. */
  guess?: Code;
  secret?: Code;
  /** Where no code fits: the rows, counted from 1, that may hold a slip. */
  suspects?: number[];
}

export function SolverBoard({
  state,
  update,
  editor,
  isOpen,
  guess,
  secret,
  suspects,
}: SolverBoardProps): VNode {
  const { pegs } = state.board;
  const drawn = Math.min(state.board.rows ?? FEWEST_ROWS, MOST_ROWS);
  const change = (row: number): void => {
    update((state) => openRow(state, row));
    focusBoard();
  };
  const stateOf = (row: number): 'suspect' | 'solved' | undefined => {
    if (suspects?.includes(row + 1)) return 'suspect';
    return state.turns[row].guess === secret ? 'solved' : undefined;
  };

  const rows = state.turns.map((turn, row) => (
    <TurnRow
      key={row}
      number={row + 1}
      turn={turn}
      state={stateOf(row)}
      action={{ name: `Change row ${row + 1}`, onPress: () => change(row) }}
    />
  ));
  if (isOpen) {
    const played = guess ? <Pegs code={guess} /> : <Holes count={pegs} />;
    const row = rowOf(state);
    const entry = entryOf(state);
    rows[row] = (
      <Row key={`open ${row}`} number={row + 1} state="open" content={entry}>
        {editor ? <DraftPegs editor={editor} /> : played}
        <Marks pegs={pegs} feedback={entry.feedback} />
      </Row>
    );
  }

  return (
    <WoodenBoard
      pegs={pegs}
      rows={Math.max(ROWS_ON_SCREEN, drawn)}
      shield={state.board.palette ? 'Secret' : 'Yours'}
      secret={secret}
    >
      {rows}
      {!suspects && <EmptyRows pegs={pegs} first={rows.length + 1} last={drawn} />}
    </WoodenBoard>
  );
}
