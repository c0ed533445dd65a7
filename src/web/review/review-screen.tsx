import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { isSolved } from '../../core/history.js';
import { fetchGame } from '../api/games.js';
import type { Game } from '../api/types.js';
import { spellOutBoard } from '../board/boards.js';
import { OwnColors } from '../board/peg.js';
import { countGuesses } from '../board/words.js';
import { rulesAfter, rulesFor } from '../play/rules.js';
import { describeOutcome, NOT_YOURS } from '../play/words.js';
import { linkTo, redirectTo } from '../shell/navigation.js';
import { DeadEnd, Page } from '../shell/page.js';
import { addressOf, type Route } from '../shell/route.js';
import { savedSolver } from '../solve/saved-solver.js';
import { useStore } from '../state/store.js';
import { useRequest } from '../state/use-request.js';
import { LinkButton } from '../ui/button.js';
import { CopyBox } from '../ui/copy-box.js';
import { Progress } from '../ui/notice.js';
import { Review } from './review.js';
import { shareText } from './words.js';

export function GameReviewScreen({ id }: { id: string }): VNode {
  const request = useRequest(id, () => fetchGame(id));
  const game = request.data;
  const isUnfinished = game?.status === 'playing';
  useEffect(() => {
    if (isUnfinished) redirectTo({ screen: 'game', id });
  }, [isUnfinished]);

  if (request.error?.is('not-found')) return <DeadEnd title="Not one of your games">{NOT_YOURS}</DeadEnd>;
  if (game?.secret === undefined) {
    return (
      <Page title="Review">
        <Progress of={request}>Fetching the game…</Progress>
      </Page>
    );
  }
  return (
    <Page
      title="Review"
      intro={`${describeOutcome(game)} · ${spellOutBoard(game)}`}
      actions={
        <>
          <BackToBoard route={{ screen: 'game', id }} />
          <LinkButton look="primary" href={addressOf({ screen: 'new', rules: rulesAfter(game) })}>
            Play again
          </LinkButton>
        </>
      }
    >
      <Review board={game} history={game.guesses} secret={game.secret} gameId={id}>
        <section class="card stack">
          <h2>Share</h2>
          <p class="faint">Marks only, so it gives nothing away.</p>
          <CopyBox label="Text to share" text={shareText(game, linkTo(invitationTo(game)))} />
        </section>
      </Review>
    </Page>
  );
}

/** The game on the solver's board: the computer's guesses, or those played at a real board. */
export function SolverReviewScreen(): VNode {
  const { board, turns } = useStore(savedSolver).present;
  if (!isSolved(board, turns)) return <DeadEnd title="Review">There is no finished game to review.</DeadEnd>;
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

function BackToBoard({ route }: { route: Route }): VNode {
  return (
    <LinkButton icon="back" href={addressOf(route)}>
      Board
    </LinkButton>
  );
}

/** Where a reader can try the same secret, or at least the same kind of game. */
function invitationTo(game: Game): Route {
  if (game.challenge) return { screen: 'challenge', id: game.challenge };
  return { screen: 'new', rules: game.mode === 'daily' ? rulesFor(game, 'daily') : rulesAfter(game) };
}
