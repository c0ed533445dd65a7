import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Match, MatchBoard } from '../../../client/types.js';
import type { History } from '../../../core/history.js';
import type { Code } from '../../../core/written.js';
import { isSecretCovered } from '../../data/match-moves.js';
import { isOver, maxGuessesOf, type PlayState } from '../../data/play-state.js';
import { useStore } from '../../data/store.js';
import { describeFeedback, spell } from '../../data/words.js';
import { WoodenBoard } from '../../game/board/board.js';
import { Legend } from '../../game/board/legend.js';
import { EmptyRows, TurnRow } from '../../game/board/row.js';
import { Outcome } from '../../game/board/verdict.js';
import { nameBoard } from '../../game/boards.js';
import { Clock } from '../../game/match/clock.js';
import { Scoreboard, type Side } from '../../game/match/score.js';
import {
  describeEnding,
  describeGame,
  headlineOf,
  mentionOpponent,
  nameOpponent,
  withHints,
} from '../../game/match/words.js';
import { ROWS_AT_FIRST } from '../../game/play/game-board.js';
import { GameView } from '../../game/play/game-view.js';
import { useAnnouncement } from '../../ui/announcer.js';
import { Button, type Command } from '../../ui/button.js';
import { ConfirmButton, type Question } from '../../ui/dialog.js';
import { useMedia } from '../../ui/hooks.js';
import { useMatchGame } from './use-match.js';

/** What the match's two views have in common. */
export interface MatchProps {
  match: Match;
  /** Whatever stands between the page and the server. */
  news: ComponentChildren;
  scoresheet: ComponentChildren;
  /** The opponent's, of a rematch. */
  offer?: ComponentChildren;
  /** A claim, or what follows the match. */
  action?: Command;
  /** Left out where the match is over, or can be claimed. */
  forfeit?: Question;
}

/** A round whose two secrets are set. */
export type PlayedBoard = { [Field in keyof MatchBoard]: NonNullable<MatchBoard[Field]> };

export function isBegun(board: MatchBoard): board is PlayedBoard {
  return board.yours !== null;
}

/** The two games of a round: the player's own, and the opponent's as it is played. */
export function RoundView(props: MatchProps & { board: PlayedBoard; onNext(): void }): VNode {
  const { match, board, news, scoresheet, offer, action, forfeit, onNext } = props;
  const { round, theirs } = board;
  const state = useMatchGame(board.yours);
  const yours = state.game ?? board.yours;
  const name = nameOpponent(match);
  const isEnded = match.next === 'nothing';
  const isCovered = useStore(isSecretCovered);
  const sides: [Side, Side] = [
    {
      name: 'You',
      points: match.you.points,
      status: describeGame(match, board, 'you', yours),
      isToMove: !isEnded && !isOver(state),
      clock: <Clock match={match} side="you" />,
    },
    {
      name,
      points: match.opponent?.points ?? 0,
      status: withHints(describeGame(match, board, 'opponent', theirs), theirs.hintsUsed),
      isToMove: !isEnded && theirs.status === 'playing' && !match.opponent?.computer,
      clock: <Clock match={match} side="opponent" />,
    },
  ];
  const turn = theirs.guesses.at(-1);
  useAnnouncement(turn && `${name} played ${spell(turn.guess)}: ${describeFeedback(turn)}.`);

  const next = round < match.boards.length && !isEnded ? { name: 'Next round', onPress: onNext } : action;
  return (
    <GameView
      state={state}
      title={headlineOf(match)}
      subtitle={`Round ${round} of ${match.rounds} · ${nameBoard(match)}${match.consistentOnly ? ', hard mode' : ''}`}
      tool={forfeit && <ConfirmButton look="tool" icon="close" name="End match" {...forfeit} />}
      isForfeited={match.resignedBy === 'you' && !match.claimed}
      penalty={`${mentionOpponent(match)} will get ${match.maxGuesses + 1} points for this round`}
      frame={(own) => (
        <Boards
          sides={sides}
          state={state}
          yours={own}
          theirs={{ secret: isCovered ? undefined : board.yourSecret, turns: theirs.guesses }}
        />
      )}
      extras={
        <>
          <Button icon="lock" onPress={() => isSecretCovered.update(() => !isCovered)}>
            {isCovered ? 'Show my secret' : 'Cover my secret'}
          </Button>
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
          {isEnded && <p>{describeEnding(match)}</p>}
          {!isEnded && !action && (
            <p>
              {theirs.status === 'playing'
                ? `${name} is still guessing.`
                : `${name}: ${sides[1].status.toLowerCase()}.`}
            </p>
          )}
          {offer}
        </Outcome>
      )}
    </GameView>
  );
}

interface BoardsProps {
  sides: [Side, Side];
  state: PlayState;
  /** The player's own board. */
  yours: VNode;
  /** The opponent's guesses at the player's secret. */
  theirs: { secret?: Code; turns: History };
}

/** Both boards side by side where they fit, and otherwise one tap apart. */
function Boards({ sides, state, yours, theirs }: BoardsProps): VNode {
  const { pegs } = state.rules;
  const fitsBoth = useMedia(`(width >= ${pegs < 6 ? 60 : 78}rem)`);
  const [shown, setShown] = useState(0);
  // Nobody should place a peg unseen.
  useLayoutEffect(() => setShown(0), [JSON.stringify(state.draft)]);
  const rows = Math.min(maxGuessesOf(state), ROWS_AT_FIRST);
  return (
    <div class={`boards ${fitsBoth ? 'both' : ''}`}>
      <Scoreboard sides={sides} tabs={fitsBoth ? undefined : { shown, onShow: setShown }} />
      {(fitsBoth || shown === 0) && yours}
      {(fitsBoth || shown === 1) && (
        <WoodenBoard pegs={pegs} rows={rows} shield="Yours" secret={theirs.secret} label="Opponent’s board">
          {theirs.turns.map((turn, index) => (
            <TurnRow
              key={index}
              number={index + 1}
              turn={turn}
              state={turn.black === pegs ? 'solved' : undefined}
            />
          ))}
          <EmptyRows pegs={pegs} first={theirs.turns.length + 1} last={rows} />
        </WoodenBoard>
      )}
    </div>
  );
}
