import type { ComponentChildren, VNode } from 'preact';
import type { Match, MatchBoard } from '../../../client/types.js';
import { counted } from '../../../core/words.js';
import { isOver } from '../../data/play-state.js';
import { describeFeedback, spell } from '../../data/words.js';
import { Outcome } from '../../game/board/verdict.js';
import { nameBoard } from '../../game/boards.js';
import type { Side } from '../../game/match/score.js';
import {
  describeEnding,
  describeGame,
  headlineOf,
  mentionOpponent,
  nameOpponent,
} from '../../game/match/words.js';
import { GameView } from '../../game/play/game-view.js';
import { Legend } from '../../game/play/legend.js';
import { useAnnouncement } from '../../ui/announcer.js';
import { Button } from '../../ui/button.js';
import { Boards } from './boards.js';
import { useMatchGame } from './use-match.js';

/** What the match's two views have in common. */
export interface MatchProps {
  match: Match;
  /** Whatever stands between the page and the server. */
  news: ComponentChildren;
  scoresheet: ComponentChildren;
  onForfeit(): void;
  onRematch(): void;
}

/** A round whose two secrets are set. */
export type PlayedBoard = { [Field in keyof MatchBoard]: NonNullable<MatchBoard[Field]> };

export function isBegun(board: MatchBoard): board is PlayedBoard {
  return board.yours !== null;
}

/** The two games of a round: the player's own, and the opponent's as it is played. */
export function RoundView(props: MatchProps & { board: PlayedBoard; onNext(): void }): VNode {
  const { match, board, news, scoresheet, onForfeit, onRematch, onNext } = props;
  const { round, theirs } = board;
  const state = useMatchGame(board.yours);
  const yours = state.game ?? board.yours;
  const name = nameOpponent(match);
  const isEnded = match.next === 'nothing';
  const sides: [Side, Side] = [
    {
      name: 'You',
      points: match.you.points,
      status: describeGame(match, board, 'you', yours),
      isToMove: !isEnded && !isOver(state),
    },
    {
      name,
      points: match.opponent?.points ?? 0,
      status:
        describeGame(match, board, 'opponent', theirs) +
        (theirs.hintsUsed ? `, ${counted(theirs.hintsUsed, 'hint')}` : ''),
      isToMove: !isEnded && theirs.status === 'playing' && !match.opponent?.computer,
    },
  ];
  const turn = theirs.guesses.at(-1);
  useAnnouncement(turn && `${name} played ${spell(turn.guess)}: ${describeFeedback(turn)}.`);

  const rematch = isEnded ? { name: 'Rematch', onPress: onRematch } : undefined;
  const next = round < match.boards.length && !isEnded ? { name: 'Next round', onPress: onNext } : rematch;
  return (
    <GameView
      state={state}
      title={headlineOf(match)}
      subtitle={`Round ${round} of ${match.rounds} · ${nameBoard(match)}`}
      tool={
        <Button look="tool" icon="close" disabled={isEnded} onPress={onForfeit}>
          End match
        </Button>
      }
      isForfeited={match.resignedBy === 'you'}
      penalty={`${mentionOpponent(match)} will get ${match.maxGuesses + 1} points for this round`}
      frame={(own) => (
        <Boards
          sides={sides}
          state={state}
          yours={own}
          theirs={{ label: 'Opponent’s board', secret: board.yourSecret, turns: theirs.guesses }}
        />
      )}
      extras={
        <>
          {scoresheet}
          <Legend rules={state.rules} keys={isOver(state) ? (next ? [['P', next.name]] : []) : undefined} />
        </>
      }
    >
      {state.pending.length === 0 && news}
      {yours.secret && (
        <Outcome
          headline={isEnded ? headlineOf(match) : sides[0].status}
          secret={yours.secret}
          review={{ screen: 'round', match: match.id, round }}
          next={next}
        >
          {isEnded ? (
            <p>{describeEnding(match)}</p>
          ) : (
            <p>
              {theirs.status === 'playing'
                ? `${name} is still guessing.`
                : `${name}: ${sides[1].status.toLowerCase()}.`}
            </p>
          )}
        </Outcome>
      )}
    </GameView>
  );
}
