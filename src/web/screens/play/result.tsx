import type { VNode } from 'preact';
import type { Game } from '../../../client/types.js';
import { useToday } from '../../data/clock.js';
import { goTo } from '../../data/navigation.js';
import { addressOf } from '../../data/route.js';
import { rulesAfter, rulesFor } from '../../data/rules.js';
import { Verdict } from '../../game/board/verdict.js';
import { describeDay, describeOutcome } from '../../game/words.js';
import { Notice } from '../../ui/notice.js';

export function Result({ game }: { game: Game }): VNode {
  const today = useToday();
  return (
    <Verdict
      headline={describeOutcome(game)}
      secret={game.secret ?? ''}
      review={{ screen: 'review', id: game.id }}
      onAgain={() => goTo({ screen: 'new', rules: rulesAfter(game) })}
    >
      {game.date === today && <p class="faint">The next daily code comes at midnight UTC.</p>}
      {game.challenge && (
        <a href={addressOf({ screen: 'results', id: game.challenge })}>
          See how others did, and add your name
        </a>
      )}
    </Verdict>
  );
}

/** Leads from an earlier day's code to today's. */
export function PastDaily({ game }: { game: Game }): VNode | null {
  const today = useToday();
  if (game.date === undefined || game.date >= today) return null;
  return (
    <Notice>
      This is the code of {describeDay(game.date)}.{' '}
      <a href={addressOf({ screen: 'new', rules: rulesFor(game, 'daily') })}>Go to today’s code</a>
    </Notice>
  );
}
