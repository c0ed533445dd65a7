import type { VNode } from 'preact';
import { fill, toggleHold } from '../../data/draft.js';
import { guessesOf, hasOpenRow, maxGuessesOf, type PlayState, turnsOf } from '../../data/play-state.js';
import { WoodenBoard } from '../board/board.js';
import type { Editor } from '../board/editor.js';
import { focusBoard } from '../board/keys.js';
import { Marks } from '../board/marks.js';
import { Pegs } from '../board/peg.js';
import { DraftPegs, EmptyRows, Row } from '../board/row.js';

/** A longer game's board grows as it is played, rather than start with a screenful of empty rows. */
export const ROWS_AT_FIRST = 12;

interface GameBoardProps {
  state: PlayState;
  editor: Editor;
  onExplain(row: number): void;
}

export function GameBoard({ state, editor, onExplain }: GameBoardProps): VNode {
  const { pegs } = state.rules;
  const turns = turnsOf(state);
  const guesses = guessesOf(state);
  const isOpen = hasOpenRow(state);
  const used = guesses.length + (isOpen ? 1 : 0);
  const rows = Math.min(maxGuessesOf(state), ROWS_AT_FIRST);
  const copy = (guess: string): void => {
    editor.edit((draft) => fill(draft, guess));
    focusBoard();
  };

  return (
    <WoodenBoard pegs={pegs} rows={rows} shield="Secret" secret={state.game?.secret}>
      {guesses.map((guess, index) => (
        <Row
          key={index}
          number={index + 1}
          state={turns[index]?.black === pegs ? 'solved' : undefined}
          action={isOpen ? { name: `Copy row ${index + 1}`, onPress: () => copy(guess) } : undefined}
          marksAction={{ name: `Explain the marks of row ${index + 1}`, onPress: () => onExplain(index) }}
        >
          <Pegs code={guess} />
          <Marks pegs={pegs} feedback={turns[index]} waiting={index >= turns.length} />
        </Row>
      ))}
      {isOpen && (
        <Row key={`open ${used}`} number={used} state="open" content={state.draft}>
          <DraftPegs editor={editor} onHold={(hole) => editor.edit((draft) => toggleHold(draft, hole))} />
          <Marks pegs={pegs} />
        </Row>
      )}
      <EmptyRows
        pegs={pegs}
        first={used + 1}
        last={Math.min(maxGuessesOf(state), Math.max(rows, used + 1))}
      />
    </WoodenBoard>
  );
}
