import type { VNode } from 'preact';
import { isSolved } from '../../../core/history.js';
import { countGuesses } from '../../../core/words.js';
import { savedSolver } from '../../data/saved-solver.js';
import { useStore } from '../../data/store.js';
import { OwnColors } from '../../game/board/peg.js';
import { spellOutBoard } from '../../game/boards.js';
import { BackToBoard, Review } from '../../game/review/review.js';
import { DeadEnd, Page } from '../../ui/page.js';

/** The game on the solver's board: the computer's guesses, or those played at a real board. */
export function SolverReviewScreen(): VNode {
  const { board, turns } = useStore(savedSolver).present;
  if (!isSolved(board, turns))
    return <DeadEnd title="Review" reason="There is no finished game to review." />;
  // A game that went on past the last row was not played for the chance of winning.
  const maxGuesses = turns.length <= (board.rows ?? 0) ? board.rows : undefined;
  return (
    <Page
      title="Review"
      intro={`Found in ${countGuesses(turns.length)} · ${spellOutBoard(board)}`}
      actions={<BackToBoard route={{ screen: 'solve' }} />}
    >
      <OwnColors.Provider value={board.palette}>
        <Review
          board={board}
          history={turns}
          secret={turns[turns.length - 1].guess}
          maxGuesses={maxGuesses}
        />
      </OwnColors.Provider>
    </Page>
  );
}
