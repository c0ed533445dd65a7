import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Game } from '../../../client/types.js';
import { linkTo, redirectTo } from '../../data/navigation.js';
import { progressOf, useGame } from '../../data/requests.js';
import { addressOf, type Route } from '../../data/route.js';
import { rulesAfter, rulesFor } from '../../data/rules.js';
import { spellOutBoard } from '../../game/boards.js';
import { useOutcome } from '../../game/match/words.js';
import { BackToBoard, Review } from '../../game/review/review.js';
import { shareText } from '../../game/review/words.js';
import { NOT_YOURS } from '../../game/words.js';
import { Button } from '../../ui/button.js';
import { CopyBox } from '../../ui/copy-box.js';
import { Card, Page, WaitingPage } from '../../ui/page.js';

export function GameReviewScreen({ id }: { id: string }): VNode {
  const request = useGame(id);
  const game = request.data;
  const outcome = useOutcome(game);
  const isUnfinished = game?.status === 'playing';
  useEffect(() => {
    if (isUnfinished) redirectTo({ screen: 'game', id });
  }, [isUnfinished]);

  if (game?.secret === undefined) {
    return (
      <WaitingPage title="Review" of={progressOf(request)} refused={NOT_YOURS}>
        Fetching the game…
      </WaitingPage>
    );
  }
  return (
    <Page
      title="Review"
      intro={`${outcome} · ${spellOutBoard(game)}`}
      actions={
        <>
          <BackToBoard route={{ screen: 'game', id }} />
          <Button look="primary" href={addressOf({ screen: 'new', rules: rulesAfter(game) })}>
            Play again
          </Button>
        </>
      }
    >
      <Review
        board={game}
        history={game.guesses}
        secret={game.secret}
        gameId={id}
        maxGuesses={game.maxGuesses}
        isAdversary={game.mode === 'adversarial'}
      >
        <Card title="Share">
          <p class="faint">Marks only, so it gives nothing away.</p>
          <CopyBox label="Text to share" text={shareText(game, linkTo(invitationTo(game)))} />
        </Card>
      </Review>
    </Page>
  );
}

/** Where a reader can try the same secret, or at least the same kind of game. */
function invitationTo(game: Game): Route {
  if (game.challenge) return { screen: 'challenge', id: game.challenge };
  return { screen: 'new', rules: game.mode === 'daily' ? rulesFor(game, 'daily') : rulesAfter(game) };
}
