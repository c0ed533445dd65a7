import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Match } from '../../../client/types.js';
import { forfeit, type Move, savedMoves, withMoves } from '../../data/match-moves.js';
import { useOutbox } from '../../data/outbox.js';
import { rematchOf, useStartMatch } from '../../data/starting.js';
import { useStore } from '../../data/store.js';
import { Scoresheet } from '../../game/match/score.js';
import {
  describeGame,
  headlineOf,
  mentionOpponent,
  NO_SUCH_MATCH,
  nameOpponent,
  TO_VERSUS,
} from '../../game/match/words.js';
import { type ReviewedGame, RoundReview } from '../../game/review/round-review.js';
import { useAnnouncement } from '../../ui/announcer.js';
import { Confirm } from '../../ui/dialog.js';
import { Notice, Progress, type RequestStatus } from '../../ui/notice.js';
import { DeadEnd, WaitingPage } from '../../ui/page.js';
import { BetweenRounds } from './between-rounds.js';
import { isBegun, type MatchProps, RoundView } from './round-view.js';
import { useMatch } from './use-match.js';

export function MatchScreen({ id }: { id: string }): VNode {
  const watching = useMatch(id);
  if (watching.match && !watching.error?.isRefusal)
    return <OpenMatch known={watching.match} watching={watching} />;
  return <NoMatch request={watching} />;
}

export function NoMatch({ request }: { request?: RequestStatus }): VNode {
  if (request === undefined || request.error?.isRefusal) {
    return (
      <DeadEnd title="Not one of your matches" wayOut={TO_VERSUS}>
        {NO_SUCH_MATCH}
      </DeadEnd>
    );
  }
  return (
    <WaitingPage title="Match" of={request}>
      Fetching the match…
    </WaitingPage>
  );
}

function OpenMatch({ known, watching }: { known: Match; watching: RequestStatus }): VNode {
  const moves = useStore(savedMoves).filter((move) => move.match === known.id);
  const pending = moves.filter(({ refusal }) => !refusal);
  const match = withMoves(known, moves);
  const refused = moves.find((move) => move.refusal && isCurrent(move, known));
  const sending = useOutbox(match.id, pending.length > 0);
  const rematch = useStartMatch();
  const [isForfeiting, setForfeiting] = useState(false);
  // A round that has ended stays on the table until the player moves on.
  const [cleared, setCleared] = useState(0);
  useAnnouncement(`${headlineOf(match)}.`);

  const played = match.boards.filter(isBegun);
  const last = played.at(-1);
  const isNextBegun =
    match.next !== 'nothing' && (cleared === played.length || match.boards[played.length]?.yourSecret);
  const isComputer = match.opponent?.computer;
  const props: MatchProps = {
    match,
    news: (
      <>
        {refused && <Notice>Your move was not taken. {refused.refusal}</Notice>}
        <Progress of={sending} slow={isComputer ? 'On a large board the computer takes a while.' : undefined}>
          {pending[0]?.kind === 'resign' ? 'Ending the match…' : 'Setting your secret…'}
        </Progress>
        <Progress of={rematch.status}>Setting up the rematch…</Progress>
        {!sending.error && !rematch.error && <Progress of={watching} />}
      </>
    ),
    scoresheet: last && (
      <Scoresheet
        match={match.id}
        names={['You', nameOpponent(match)]}
        scores={played.map(({ points, yours }) => ({
          points: [points.you, points.opponent],
          hasReview: yours.status !== 'playing',
        }))}
      />
    ),
    onForfeit: () => setForfeiting(true),
    onRematch: () => rematch.run({ request: rematchOf(match) }),
  };
  const close = (): void => setForfeiting(false);
  const isUnjoined = match.status === 'waiting';
  return (
    <>
      {last && !isNextBegun ? (
        <RoundView key={last.round} {...props} board={last} onNext={() => setCleared(last.round)} />
      ) : (
        <BetweenRounds {...props} />
      )}
      {isForfeiting && match.next !== 'nothing' && (
        <Confirm
          title={isUnjoined ? 'Call off this match?' : 'Forfeit the match?'}
          action={isUnjoined ? 'Call off' : 'Forfeit'}
          onConfirm={() => {
            forfeit(match);
            close();
          }}
          onClose={close}
        >
          <p>
            {isUnjoined
              ? 'Its link will stop working. If a friend has just joined, they win.'
              : `It ends now, and ${mentionOpponent(match)} wins whatever the points.`}
          </p>
        </Confirm>
      )}
    </>
  );
}

/** Whether a move is still news: the match is not over, nor is the round that a secret was for. */
function isCurrent(move: Move, { next, boards }: Match): boolean {
  return next !== 'nothing' && (move.kind !== 'secret' || move.round === boards.length);
}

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
