import './review.css';
import type { ComponentChildren, VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { ReviewedTurn } from '../../../client/types.js';
import type { Circumstances } from '../../../client/words.js';
import type { Board } from '../../../core/board.js';
import { type History, isSolved } from '../../../core/history.js';
import type { Code } from '../../../core/written.js';
import { asPlayer } from '../../data/player.js';
import { positionOf, progressOf, useSolver } from '../../data/requests.js';
import { addressOf, analysisOf, type Route } from '../../data/route.js';
import { Button } from '../../ui/button.js';
import { Figures } from '../../ui/figures.js';
import { Progress } from '../../ui/notice.js';
import { OwnColors, Pegs } from '../board/peg.js';
import { CodesChart } from './codes-chart.js';
import { Overlooked } from './overlooked.js';
import { TurnCard } from './turn-card.js';
import { accountFor, withSign } from './words.js';

interface ReviewProps {
  board: Board & { consistentOnly?: boolean };
  history: History;
  secret: Code;
  /** With it, the last rows are judged by the chance of winning. */
  maxGuesses?: number;
  /** For one of the player's own games, which the server judges by its own rules, hard mode among them. */
  gameId?: string;
  isAdversary?: boolean;
  /** A card to go under the chart. */
  children?: ComponentChildren;
}

export function Review({
  board,
  history,
  secret,
  maxGuesses,
  gameId,
  isAdversary,
  children,
}: ReviewProps): VNode {
  const { consistentOnly } = board;
  const position = { ...positionOf(board, history), maxGuesses, consistentOnly };
  const review = useSolver(history.length > 0 ? ['review', gameId ?? position] : null, (api) =>
    gameId ? asPlayer.reviewGame(gameId) : api.reviewHistory(position),
  );
  const turns = review.data?.turns;
  const isWon = isSolved(board, history);
  const circumstances = { isAdversary, lostAt: isWon ? undefined : maxGuesses };
  // Against the adversary there are no odds, so its positions are not ranked by them.
  const study = {
    board,
    consistentOnly,
    maxGuesses: isAdversary ? undefined : maxGuesses,
    palette: useContext(OwnColors),
  };
  return (
    <div class="review">
      <section class="card stack">
        <div class="cluster spread">
          <h2>The secret</h2>
          <Pegs code={secret} />
        </div>
        <Progress of={progressOf(review)}>Weighing each guess…</Progress>
        {history.length === 0 && <p class="faint">No guess was played, so there is nothing to grade.</p>}
        {turns && <Summary turns={turns} isWon={isWon} circumstances={circumstances} />}
        {turns && <CodesChart board={board} turns={turns} />}
      </section>
      <ol class="stack" aria-label="Guesses">
        {history.map((turn, index) => (
          <TurnCard
            key={index}
            number={index + 1}
            turn={turn}
            secret={secret}
            verdict={turns?.[index]}
            circumstances={circumstances}
            analysis={analysisOf({ ...study, history: history.slice(0, index), guesses: [turn.guess] })}
          >
            {turns && <Overlooked board={board} history={history} verdict={turns[index]} />}
          </TurnCard>
        ))}
      </ol>
      {children}
    </div>
  );
}

interface SummaryProps {
  turns: ReviewedTurn[];
  isWon: boolean;
  circumstances: Circumstances;
}

function Summary({ turns, isWon, circumstances }: SummaryProps): VNode | null {
  const { isAdversary } = circumstances;
  const account = accountFor(turns, circumstances);
  if (account === null) return null;
  // An estimate is no claim about perfect play: a real strategy may well do better.
  const isExact = turns[0].exact;
  const figures = {
    [isExact ? 'Perfect play' : 'Estimated par']: account.par.toFixed(2),
    Choices: withSign(account.loss),
    [isAdversary ? 'Adversary' : account.luck < 0 ? 'Bad luck' : 'Good luck']: withSign(-account.luck),
  };
  return (
    <>
      <Figures of={isWon ? { ...figures, Guesses: `= ${turns.length}` } : figures} />
      <p class="faint">
        The guesses that {isExact ? 'perfect' : 'strong'} play needs on average, and what choices and{' '}
        {isAdversary ? 'the adversary’s answers' : 'luck'} added or saved.
        {turns.some(({ exact }) => !exact) && ' On a board this large, the figures are estimates.'}
      </p>
    </>
  );
}

export function BackToBoard({ route }: { route: Route }): VNode {
  return (
    <Button icon="back" href={addressOf(route)}>
      Board
    </Button>
  );
}
