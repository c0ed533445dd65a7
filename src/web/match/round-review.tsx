import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../api/types.js';
import { Review } from '../review/review.js';
import { DeadEnd, Page } from '../shell/page.js';
import { addressOf, type Route } from '../shell/route.js';
import { LinkButton } from '../ui/button.js';
import { Choices } from '../ui/choices.js';
import { NoMatch } from './match-screen.js';
import { isInPlay } from './round-view.js';
import { useMatch } from './use-match.js';
import { describeGame, nameOpponent } from './words.js';

interface ReviewedGame {
  name: string;
  outcome: string;
  game: Game;
}

interface RoundReviewProps {
  round: number;
  /** The round's games. Those still in play are not reviewed. */
  games: ReviewedGame[];
  back: Route;
  firstShown?: number;
}

export function RoundReview({ round, games, back, firstShown = 0 }: RoundReviewProps): VNode {
  const [shown, setShown] = useState(firstShown);
  const finished = games.filter(({ game }) => game.status !== 'playing');
  const title = `Review of round ${round}`;
  if (finished.length === 0) {
    return (
      <DeadEnd title={title} wayOut={{ name: 'Back to the match', address: addressOf(back) }}>
        This round has no finished game yet.
      </DeadEnd>
    );
  }
  const { name, outcome, game } = finished[shown] ?? finished[0];
  const choices = finished.map(({ name, outcome }, value) => ({
    value,
    name: <bdi>{name}</bdi>,
    detail: outcome,
  }));
  return (
    <Page
      title={title}
      intro={choices.length > 1 ? undefined : `${name}: ${outcome.toLowerCase()}`}
      actions={
        <LinkButton icon="back" href={addressOf(back)}>
          Match
        </LinkButton>
      }
    >
      {choices.length > 1 && (
        <Choices label="Whose game" choices={choices} value={shown} onChange={setShown} />
      )}
      <Review
        key={shown}
        board={game}
        maxGuesses={game.maxGuesses}
        history={game.guesses}
        secret={game.secret ?? ''}
      />
    </Page>
  );
}

export function MatchReviewScreen({ id, round }: { id: string; round: number }): VNode {
  const watching = useMatch(id);
  const match = watching.data;
  if (match === undefined) return <NoMatch request={watching} />;
  const games = match.boards
    .filter(isInPlay)
    .filter((board) => board.round === round && board.yours.status !== 'playing')
    .flatMap((board): ReviewedGame[] => [
      { name: 'You', outcome: describeGame(match, board, 'you', board.yours), game: board.yours },
      {
        name: nameOpponent(match),
        outcome: describeGame(match, board, 'opponent', board.theirs),
        game: { ...board.yours, ...board.theirs, secret: board.yourSecret },
      },
    ]);
  return <RoundReview round={round} games={games} back={{ screen: 'match', id }} />;
}
