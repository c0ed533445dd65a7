import type { VNode } from 'preact';
import { useErrorBoundary, useLayoutEffect, useRef } from 'preact/hooks';
import { useVisit, type Visit } from '../data/navigation.js';
import { savedOneDevice } from '../data/one-device.js';
import type { Route } from '../data/route.js';
import { savedGames } from '../data/saved-games.js';
import { savedPuzzles } from '../data/saved-puzzles.js';
import { savedSolver } from '../data/saved-solver.js';
import { PlayScreen } from '../screens/play/play-screen.js';
import { GameReviewScreen } from '../screens/review/review-screen.js';
import { RulesScreen } from '../screens/rules/rules-screen.js';
import { SolverReviewScreen } from '../screens/solve/review-screen.js';
import { ArrivalScreen } from '../screens/stats/arrival-screen.js';
import { StatsScreen } from '../screens/stats/stats-screen.js';
import { Announcer } from '../ui/announcer.js';
import { Button } from '../ui/button.js';
import { onDemand } from '../ui/on-demand.js';
import { DeadEnd, Page } from '../ui/page.js';
import { Banners } from './banners.js';
import { Header } from './header.js';

const SolveScreen = onDemand(async () => (await import('../screens/solve/solve-screen.js')).SolveScreen);
const AnalysisScreen = onDemand(
  async () => (await import('../screens/analysis/analysis-screen.js')).AnalysisScreen,
);
const PuzzlesScreen = onDemand(
  async () => (await import('../screens/puzzles/puzzles-screen.js')).PuzzlesScreen,
);
const StrategiesScreen = onDemand(
  async () => (await import('../screens/strategies/strategies-screen.js')).StrategiesScreen,
);
const TwoPlayerScreen = onDemand(async () => (await import('./two-player-screens.js')).TwoPlayerScreen);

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
        <Banners />
        <Screen key={count} route={route} />
      </>
    );
  }
  const clear = (): void => {
    savedGames.clear();
    savedSolver.clear();
    savedPuzzles.clear();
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
    case 'analysis':
      return <AnalysisScreen route={route} />;
    case 'puzzles':
    case 'puzzle':
      return <PuzzlesScreen route={route} />;
    case 'strategies':
      return <StrategiesScreen firstBoard={route.board} />;
    case 'stats':
      return <StatsScreen firstBoard={route.board} />;
    case 'player':
      return <ArrivalScreen token={route.id} />;
    case 'rules':
      return <RulesScreen />;
    case 'unknown':
      return <DeadEnd title="Nothing here" reason={route.reason} />;
    default:
      return <TwoPlayerScreen route={route} />;
  }
}
