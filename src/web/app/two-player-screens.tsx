import type { VNode } from 'preact';
import { savedToken } from '../data/player.js';
import type { Route } from '../data/route.js';
import { useStore } from '../data/store.js';
import { ResultsScreen, SecretScreen } from '../screens/challenge/challenge-screens.js';
import { JoinScreen } from '../screens/match/join-screen.js';
import { MatchScreen } from '../screens/match/match-screen.js';
import { OneDeviceReviewScreen, OneDeviceScreen } from '../screens/one-device/one-device-screen.js';
import { VersusScreen } from '../screens/versus/versus-screen.js';

/** The screens for two or more people. They are fetched together, so that a match once open needs no more. */
export default function TwoPlayerScreen({ route }: { route: Route }): VNode {
  const token = useStore(savedToken);
  switch (route.screen) {
    case 'match':
      return <MatchScreen key={token} id={route.id} />;
    case 'round':
      if (route.match === undefined) return <OneDeviceReviewScreen round={route.round} />;
      return <MatchScreen key={token} id={route.match} reviewed={route.round} />;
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
