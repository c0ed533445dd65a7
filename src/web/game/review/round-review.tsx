import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../../../client/types.js';
import { addressOf, type Route } from '../../data/route.js';
import { Choices } from '../../ui/fields.js';
import { DeadEnd, Page } from '../../ui/page.js';
import { Review } from './review.js';

export interface ReviewedGame {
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
  /** Goes above the review. */
  children?: ComponentChildren;
}

export function RoundReview({ round, games, back, firstShown = 0, children }: RoundReviewProps): VNode {
  const [shown, setShown] = useState(firstShown);
  const finished = games.filter(({ game }) => game.status !== 'playing');
  const title = `Review of round ${round}`;
  const address = addressOf(back);
  if (finished.length === 0) {
    const wayOut = { name: 'Back to the match', address };
    return <DeadEnd title={title} reason="This round has no finished game yet." wayOut={wayOut} />;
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
      back={{ name: 'Match', address }}
    >
      {children}
      {choices.length > 1 && (
        <Choices label="Whose game" choices={choices} value={shown} onChange={setShown} />
      )}
      <Review key={shown} game={game} />
    </Page>
  );
}
