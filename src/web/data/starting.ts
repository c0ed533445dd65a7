import type { Game, Match, NewMatchRequest } from '../../client/types.js';
import { parseRules } from '../../core/rules.js';
import { learnMatch } from './match-moves.js';
import { goTo } from './navigation.js';
import { asMaker, rename } from './player.js';
import { type Action, useAction } from './requests.js';
import { chooseGame, stateOf } from './saved-games.js';

interface Order {
  request: NewMatchRequest;
  /** Taken first, so that the opponent never sees the old one. */
  name?: string;
}

/** Makes or joins a match, and opens it. */
export function useStartMatch(open = goTo): Action<Order> {
  return useAction(
    async ({ request, name }: Order, key) => {
      if (name !== undefined) await rename(name);
      return asMaker.createMatch(request, key);
    },
    (match) => {
      learnMatch(match);
      open({ screen: 'match', id: match.id });
    },
  );
}

/** Another match by the same rules. */
export function rematchOf(match: Match): NewMatchRequest {
  const { rounds, strategy } = match;
  return {
    ...parseRules(match),
    rounds,
    opponent: match.opponent?.computer ? 'computer' : 'friend',
    strategy,
  };
}

/** The idempotency key is the same from every tab and at every visit, so a player has one game for a challenge. */
export function acceptChallenge(key: string): Promise<Game> {
  return asMaker.createGame({ challenge: key }, `challenge-link-${key}`);
}

/** Opens the player's game at a challenge, under a new name if one is given. */
export function useAcceptChallenge(key: string, open = goTo): Action<{ name?: string }> {
  return useAction(
    async ({ name }: { name?: string }) => {
      if (name !== undefined) await rename(name);
      return acceptChallenge(key);
    },
    (game) => {
      chooseGame(stateOf(game));
      open({ screen: 'challenge', id: key });
    },
  );
}
