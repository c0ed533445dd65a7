import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Board } from '../../../core/board.js';
import { DEFAULT_MAX_GUESSES } from '../../../core/rules.js';
import { percent } from '../../../core/words.js';
import { renameVisit } from '../../data/navigation.js';
import { savedToken } from '../../data/player.js';
import { progressOf, usePlayer } from '../../data/requests.js';
import { addressOf } from '../../data/route.js';
import { rulesFor } from '../../data/rules.js';
import { useStore } from '../../data/store.js';
import { Histogram } from '../../game/histogram.js';
import { NameCard } from '../../game/match/name.js';
import { BoardPicker } from '../../game/rules/board-picker.js';
import { LinkButton } from '../../ui/button.js';
import { Figures } from '../../ui/figures.js';
import { Progress } from '../../ui/notice.js';
import { Page } from '../../ui/page.js';
import { Erasure } from './erasure.js';
import { PastGames } from './past-games.js';
import { LinkEntry, SecondDevice } from './second-device.js';

const TITLE = 'Your statistics';

const NO_GAMES =
  'No games yet. Your results, your streak and your past games will appear here, with no need to sign up.';

const WHAT_COUNTS =
  'Finished random and daily games count, board by board. Those in hard mode, or with repeats in guesses only, do not.';

export function StatsScreen({ firstBoard }: { firstBoard: Board }): VNode {
  const [board, setBoard] = useState(firstBoard);
  const token = useStore(savedToken);
  const name = usePlayer().data?.name;
  const choose = (board: Board): void => {
    setBoard(board);
    renameVisit({ screen: 'stats', board });
  };
  if (token === null) {
    return (
      <Page title={TITLE} intro={NO_GAMES} narrow>
        <LinkButton look="primary" href="#/">
          Play a game
        </LinkButton>
        <LinkEntry />
      </Page>
    );
  }
  return (
    <Page
      title={TITLE}
      intro={WHAT_COUNTS}
      actions={
        name && (
          <p>
            Playing as{' '}
            <strong>
              <bdi>{name}</bdi>
            </strong>
          </p>
        )
      }
    >
      <BoardPicker board={board} onChange={choose} />
      <div key={token} class="columns">
        <div class="stack">
          <Results board={board} />
          <SecondDevice token={token} />
        </div>
        <div class="stack">
          <PastGames />
          <NameCard />
          <Erasure />
        </div>
      </div>
    </Page>
  );
}

function Results({ board }: { board: Board }): VNode {
  const request = usePlayer(board);
  if (request.data === undefined) return <Progress of={progressOf(request)}>Counting your games…</Progress>;
  const { played, won, averageGuesses, solvedIn, currentStreak, longestStreak } = request.data;
  return (
    <>
      <section class="card stack">
        <h2>Results</h2>
        <Figures
          of={{
            Played: played,
            Won: won,
            'Win rate': played ? percent(won / played) : '–',
            Average: averageGuesses?.toFixed(2) ?? '–',
          }}
        />
        {won > 0 && (
          <>
            <Histogram solvedIn={solvedIn} columns={Math.max(solvedIn.length, DEFAULT_MAX_GUESSES)} />
            <p class="faint">Your wins, by the guesses that they took.</p>
          </>
        )}
      </section>
      <section class="card stack">
        <h2>Daily streak</h2>
        <div class="cluster spread">
          <Figures of={{ Current: currentStreak, Longest: longestStreak }} />
          <LinkButton icon="calendar" href={addressOf({ screen: 'new', rules: rulesFor(board, 'daily') })}>
            Today’s code
          </LinkButton>
        </div>
      </section>
    </>
  );
}
