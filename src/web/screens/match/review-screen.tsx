import type { VNode } from 'preact';
import { describeGame, nameOpponent } from '../../game/match/words.js';
import { type ReviewedGame, RoundReview } from '../../game/review/round-review.js';
import { NoMatch } from './match-screen.js';
import { isBegun } from './round-view.js';
import { useMatch } from './use-match.js';

export function MatchReviewScreen({ id, round }: { id: string; round: number }): VNode {
  const watching = useMatch(id);
  const match = watching.match;
  if (match === undefined) return <NoMatch request={watching} />;
  const games = match.boards
    .filter(isBegun)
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
