import type { VNode } from 'preact';
import type { Game } from '../../../client/types.js';
import type { Board } from '../../../core/board.js';
import { isInTimeForStreak } from '../../../core/daily.js';
import { counted } from '../../../core/words.js';
import { useToday } from '../../data/clock.js';
import { goTo } from '../../data/navigation.js';
import { useGame, usePlayer } from '../../data/requests.js';
import { addressOf } from '../../data/route.js';
import { rulesAfter, rulesFor } from '../../data/rules.js';
import { Verdict } from '../../game/board/verdict.js';
import { describeDay, describeOutcome } from '../../game/words.js';
import { Notice } from '../../ui/notice.js';

/** `isShared` is false for a game left from a one-device match, whose key nobody else was given. */
export function Result({ game, isShared }: { game: Game; isShared: boolean }): VNode {
  const today = useToday();
  return (
    <Verdict
      headline={describeOutcome(game)}
      secret={game.secret ?? ''}
      review={{ screen: 'review', id: game.id }}
      onAgain={() => goTo({ screen: 'new', rules: rulesAfter(game) })}
    >
      {game.date && game.status === 'won' && <Streak id={game.id} board={game} />}
      {game.date === today && <p class="faint">The next daily code comes at midnight UTC.</p>}
      {game.challenge && isShared && (
        <a href={addressOf({ screen: 'results', id: game.challenge })}>See how others did</a>
      )}
    </Verdict>
  );
}

/** The server's record says when the game ended, and the page's own copy may not. */
function Streak({ id, board }: { id: string; board: Board }): VNode | null {
  const { date, finishedAt } = useGame(id).data ?? {};
  const streak = usePlayer(board).data?.currentStreak;
  if (!date || !finishedAt) return null;
  if (!isInTimeForStreak(date, new Date(finishedAt))) {
    return <p>This win came after the code’s day, so it does not count for your streak.</p>;
  }
  return streak ? <p>Your streak is {counted(streak, 'day')}.</p> : null;
}

/** Leads from an earlier day's code to today's. */
export function PastDaily({ game }: { game: Game }): VNode | null {
  const today = useToday();
  if (game.date === undefined || game.date >= today) return null;
  return (
    <Notice>
      This is the code of {describeDay(game.date)}.{' '}
      {game.status === 'playing' && 'A win counts for your streak only until 01:00 UTC on the day after. '}
      <a href={addressOf({ screen: 'new', rules: rulesFor(game, 'daily') })}>Go to today’s code</a>
    </Notice>
  );
}
