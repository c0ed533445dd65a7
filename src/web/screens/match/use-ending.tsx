import type { ComponentChildren } from 'preact';
import { canClaim, canRematch, describeLateness, isOffer } from '../../../client/endings.js';
import type { Match } from '../../../client/types.js';
import { parseRules } from '../../../core/rules.js';
import { useClock } from '../../data/clock.js';
import { learnMatch } from '../../data/match-moves.js';
import { asPlayer } from '../../data/player.js';
import { POLLED, useAction, useOtherMatch } from '../../data/requests.js';
import { goTo } from '../../data/route.js';
import { useRematch, useStartMatch } from '../../data/starting.js';
import { RematchOffer } from '../../game/match/offer.js';
import type { Command } from '../../ui/button.js';
import { Notice, Progress, useAnnouncement } from '../../ui/notice.js';
import { useTitleNews } from '../../ui/page.js';

/** A way out of a match, or on from it. */
interface Way {
  /** Undefined while there is none to take. */
  button?: Command;
  news: ComponentChildren;
}

/** Says when a time has run out. A claim is not kept in the outbox: a late move may overtake it. */
export function useClaim(known: Match): Way {
  const isClaimable = useClock((now) => canClaim(known, now));
  const text = useClock((now) => describeLateness(known, now, 'You can claim the win'));
  const claiming = useAction((id: string) => asPlayer.claimMatch(id), learnMatch);
  useAnnouncement(text);
  useTitleNews(isClaimable && 'Yours to claim');
  return {
    button: isClaimable ? { name: 'Claim the win', onPress: () => claiming.run(known.id) } : undefined,
    news: (
      <>
        {text && <Notice>{text}</Notice>}
        {isClaimable && <Progress of={claiming.status}>Claiming the win…</Progress>}
      </>
    ),
  };
}

/** What may follow a match that is over: a rematch, the opponent's offer of one, or a new invitation. */
export function useSequel(match: Match): Way & { offer?: ComponentChildren } {
  const { id, rematch, rematchOf, rounds, moveSeconds } = match;
  const asking = useRematch();
  const inviting = useStartMatch();
  // The finished match does not say whether its rematch has been accepted.
  const asked = useOtherMatch(rematch?.by === 'opponent' ? rematch.id : undefined, POLLED);
  const news = (
    <>
      <Progress of={asking.status}>Setting up the rematch…</Progress>
      <Progress of={inviting.status}>Setting up the match…</Progress>
    </>
  );
  const way = (name: string, onPress: () => void): Way => ({ button: { name, onPress }, news });

  if (match.next !== 'nothing') return { news: null };
  if (asked && isOffer(asked)) return { news: null, offer: <RematchOffer offer={asked} /> };
  if (rematch?.by === 'opponent' && !asked) return { news };
  if (rematch && asked?.status !== 'cancelled')
    return way('To the rematch', () => goTo({ screen: 'match', id: rematch.id }));
  if (canRematch(match)) return way('Rematch', () => asking.run(id));
  if (rematchOf && match.opponent?.id) return way('Ask for a rematch', () => asking.run(rematchOf.id));
  return way('Invite again', () => inviting.run({ request: { ...parseRules(match), rounds, moveSeconds } }));
}
