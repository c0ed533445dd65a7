import type { VNode } from 'preact';
import { useErrorBoundary, useLayoutEffect, useRef } from 'preact/hooks';
import { savedOneDevice } from '../one-device/saved.js';
import { PlayScreen } from '../play/play-screen.js';
import { savedGames } from '../play/saved-games.js';
import { UnplayedGuesses } from '../play/unplayed.js';
import { GameReviewScreen, SolverReviewScreen } from '../review/review-screen.js';
import { RulesScreen } from '../rules/rules-screen.js';
import { savedSolver } from '../solve/saved-solver.js';
import { ArrivalScreen } from '../stats/arrival-screen.js';
import { ErasureNews } from '../stats/erasure.js';
import { StatsScreen } from '../stats/stats-screen.js';
import { Announcer } from '../ui/announcer.js';
import { Button } from '../ui/button.js';
import { Header } from './header.js';
import { useVisit, type Visit } from './navigation.js';
import { onDemand } from './on-demand.js';
import { DeadEnd, Page } from './page.js';
import type { Route } from './route.js';

const SolveScreen = onDemand(async () => (await import('../solve/solve-screen.js')).SolveScreen);
const StrategiesScreen = onDemand(
  async () => (await import('../strategies/strategies-screen.js')).StrategiesScreen,
);
const TwoPlayerScreen = onDemand(async () => (await import('../versus/screens.js')).TwoPlayerScreen);

export function App(): VNode {
  const { route, count } = useVisit();
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (count > 0) main.current?.focus({ preventScroll: true });
  }, [count]);
  return (
    <>
      <Header screen={route.screen} />
      <main ref={main} tabIndex={-1}>
        <GuardedScreen route={route} count={count} />
      </main>
      <Announcer />
    </>
  );
}

/** If it is a saved board that cannot be drawn, a reload alone would never help. */
function GuardedScreen({ route, count }: Visit): VNode {
  const [error, drawAgain] = useErrorBoundary((error) => console.error(error));
  useLayoutEffect(() => (error ? drawAgain() : undefined), [count]);
  if (!error) {
    return (
      <>
        <div class="banners" role="status">
          <UnplayedGuesses />
          <ErasureNews />
        </div>
        <Screen key={count} route={route} />
      </>
    );
  }
  const clear = (): void => {
    savedGames.clear();
    savedSolver.clear();
    savedOneDevice.clear();
    drawAgain();
  };
  return (
    <Page
      title="Something went wrong"
      intro="Clearing the boards saved in this browser may help. Your games stay on the server."
    >
      <div>
        <Button onPress={clear}>Clear saved boards</Button>
      </div>
    </Page>
  );
}

function Screen({ route }: { route: Route }): VNode {
  switch (route.screen) {
    case 'play':
    case 'new':
    case 'game':
    case 'challenge':
      return <PlayScreen route={route} />;
    case 'review':
      return <GameReviewScreen id={route.id} />;
    case 'solve':
      return <SolveScreen />;
    case 'solve/review':
      return <SolverReviewScreen />;
    case 'strategies':
      return <StrategiesScreen firstBoard={route.board} />;
    case 'stats':
      return <StatsScreen firstBoard={route.board} />;
    case 'player':
      return <ArrivalScreen token={route.id} />;
    case 'rules':
      return <RulesScreen />;
    case 'unknown':
      return <DeadEnd title="Nothing here">{route.reason}</DeadEnd>;
    default:
      return <TwoPlayerScreen route={route} />;
  }
}
