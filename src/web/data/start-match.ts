import type { Match, NewMatchRequest } from '../../client/types.js';
import { learnMatch } from './match-moves.js';
import { goTo } from './navigation.js';
import { asMaker, rename } from './player.js';
import { type Action, useAction } from './requests.js';
import { boardOf } from './rules.js';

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
  const { maxGuesses, rounds, strategy } = match;
  const opponent = match.opponent?.computer ? 'computer' : 'friend';
  return { ...boardOf(match), maxGuesses, rounds, opponent, strategy };
}
