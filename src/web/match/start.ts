import { startMatch } from '../api/matches.js';
import { rename } from '../api/player.js';
import type { Match, NewMatchRequest } from '../api/types.js';
import { boardOf } from '../board/boards.js';
import { goTo } from '../shell/navigation.js';
import { useAction } from '../state/use-action.js';
import type { Request } from '../state/use-request.js';
import { learnMatch } from './moves.js';

export interface Starting extends Request<Match> {
  /** A new name is taken first, so that the opponent never sees the old one. */
  start(request: NewMatchRequest, name?: string): void;
}

/** Makes or joins a match, and opens it. */
export function useStartMatch(open = goTo): Starting {
  const action = useAction<Match>((match) => {
    learnMatch(match);
    open({ screen: 'match', id: match.id });
  });
  return {
    ...action,
    start(request, name) {
      // The match may have been made, and only the answer lost.
      if (action.error?.mayPass) return action.retry();
      action.run(async (key) => {
        if (name !== undefined) await rename(name);
        return startMatch(request, key);
      });
    },
  };
}

/** Another match by the same rules. */
export function rematchOf(match: Match): NewMatchRequest {
  const { maxGuesses, rounds, strategy } = match;
  const opponent = match.opponent?.computer ? 'computer' : 'friend';
  return { ...boardOf(match), maxGuesses, rounds, opponent, strategy };
}
