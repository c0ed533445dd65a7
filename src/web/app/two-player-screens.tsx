import type { VNode } from 'preact';
import { savedToken } from '../data/player.js';
import type { Route } from '../data/route.js';
import { useStore } from '../data/store.js';
import { ResultsScreen, SecretScreen } from '../screens/challenge/challenge-screens.js';
import { JoinScreen } from '../screens/match/join-screen.js';
import { MatchScreen, NO_MATCH } from '../screens/match/match-screen.js';
import { OneDeviceReviewScreen, OneDeviceScreen } from '../screens/one-device/one-device-screen.js';
import { VersusScreen } from '../screens/versus/versus-screen.js';
import { DeadEnd } from '../ui/page.js';

/** The screens for two or more people. They are fetched together, so that a match once open needs no more. */
export default function TwoPlayerScreen({ route }: { route: Route }): VNode {
  const token = useStore(savedToken);
  const match = (id: string, reviewed?: number): VNode =>
    token ? <MatchScreen key={token} id={id} reviewed={reviewed} /> : <DeadEnd {...NO_MATCH} />;
  switch (route.screen) {
    case 'match':
      return match(route.id);
    case 'round':
      return route.match ? match(route.match, route.round) : <OneDeviceReviewScreen round={route.round} />;
    case 'join':
      return <JoinScreen invite={route.id} />;
    case 'one-device':
      return <OneDeviceScreen />;
    case 'secret':
      return <SecretScreen rules={route.rules} />;
    case 'results':
      return <ResultsScreen challengeKey={route.id} />;
    default:
      return <VersusScreen token={token} />;
  }
}
