import type { VNode } from 'preact';
import { useErrorBoundary, useLayoutEffect, useRef } from 'preact/hooks';
import { SecretScreen } from '../challenge/secret-screen.js';
import { PlayScreen } from '../play/play-screen.js';
import { savedTables } from '../play/saved-tables.js';
import { GameReviewScreen, SheetReviewScreen } from '../review/review-screen.js';
import { RulesScreen } from '../rules/rules-screen.js';
import { savedSheet } from '../solve/saved-sheet.js';
import { SolveScreen } from '../solve/solve-screen.js';
import { StatsScreen } from '../stats/stats-screen.js';
import { StrategiesScreen } from '../strategies/strategies-screen.js';
import { Announcer } from '../ui/announcer.js';
import { Button } from '../ui/button.js';
import { Header } from './header.js';
import { useVisit } from './navigation.js';
import { DeadEnd, Page } from './page.js';
import type { Route } from './route.js';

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
        <GuardedScreen key={count} route={route} />
      </main>
      <Announcer />
    </>
  );
}

/** If it is a saved board that cannot be drawn, a reload alone would never help. */
function GuardedScreen({ route }: { route: Route }): VNode {
  const [error, drawAgain] = useErrorBoundary((error) => console.error(error));
  if (!error) return <Screen route={route} />;
  const clear = (): void => {
    savedTables.clear();
    savedSheet.clear();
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
    case 'secret':
      return <SecretScreen rules={route.rules} />;
    case 'solve':
      return <SolveScreen />;
    case 'solve/review':
      return <SheetReviewScreen />;
    case 'strategies':
      return <StrategiesScreen firstBoard={route.board} />;
    case 'stats':
      return <StatsScreen firstBoard={route.board} />;
    case 'rules':
      return <RulesScreen />;
    case 'unknown':
      return <DeadEnd title="Nothing here">{route.reason}</DeadEnd>;
  }
}
