import type { VNode } from 'preact';
import { savedToken } from '../api/player.js';
import { ResultsScreen } from '../challenge/results-screen.js';
import { SecretScreen } from '../challenge/secret-screen.js';
import { JoinScreen } from '../match/join-screen.js';
import { MatchScreen, NoMatch } from '../match/match-screen.js';
import { MatchReviewScreen } from '../match/round-review.js';
import { OneDeviceReviewScreen, OneDeviceScreen } from '../one-device/one-device-screen.js';
import type { Route } from '../shell/route.js';
import { useStore } from '../state/store.js';
import { VersusScreen } from './versus-screen.js';

/** The screens for two or more people. They are fetched together, so that a match once open needs no more. */
export function TwoPlayerScreen({ route }: { route: Route }): VNode {
  const token = useStore(savedToken);
  switch (route.screen) {
    case 'match':
      return token ? <MatchScreen key={token} id={route.id} /> : <NoMatch />;
    case 'round':
      if (route.match === undefined) return <OneDeviceReviewScreen round={route.round} />;
      return token ? <MatchReviewScreen key={token} id={route.match} round={route.round} /> : <NoMatch />;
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
