import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../../../client/types.js';
import type { Board } from '../../../core/board.js';
import { isInTimeForStreak } from '../../../core/daily.js';
import { counted } from '../../../core/words.js';
import { useToday } from '../../data/clock.js';
import { goTo } from '../../data/navigation.js';
import { isOver, type PlayState } from '../../data/play-state.js';
import { useGame, usePlayer } from '../../data/requests.js';
import { addressOf } from '../../data/route.js';
import { rulesAfter, rulesFor, type SoloRules } from '../../data/rules.js';
import { useKeys } from '../../game/board/keys.js';
import { Legend } from '../../game/board/legend.js';
import { VERDICT_KEYS, Verdict } from '../../game/board/verdict.js';
import { spellOutBoard } from '../../game/boards.js';
import { GameView } from '../../game/play/game-view.js';
import { describeDay, describeOutcome, nameSavedGame } from '../../game/words.js';
import { Button } from '../../ui/button.js';
import { Icon } from '../../ui/icon.js';
import { Notice } from '../../ui/notice.js';
import { isOffered, KINDS, routeTo } from './kinds.js';
import { NewGameDialog } from './new-game-dialog.js';
import styles from './solo-game.module.css';

/** A game that is no part of a match. */
export function SoloGame({ state }: { state: PlayState }): VNode {
  const { game, rules } = state;
  const [isChoosing, setChoosing] = useState(false);
  const openDialog = (): void => setChoosing(true);
  useKeys((key) => (key === 'N' ? openDialog : undefined));
  return (
    <>
      <GameView
        state={state}
        title={nameSavedGame(state)}
        subtitle={game?.date ? `${describeDay(game.date)} · ${spellOutBoard(rules)}` : spellOutBoard(rules)}
        tool={
          <Button look="tool" icon="plus" onPress={openDialog}>
            New game
          </Button>
        }
        penalty="the game will count as lost"
        extras={
          <>
            <Legend rules={rules} keys={isOver(state) ? VERDICT_KEYS : undefined} />
            <OtherGames rules={rules} />
          </>
        }
      >
        {game && <PastDaily game={game} />}
        {game && isOver(state) && <Result game={game} isShared={state.secret === undefined} />}
      </GameView>
      {isChoosing && <NewGameDialog first={rulesAfter(game ?? rules)} onClose={() => setChoosing(false)} />}
    </>
  );
}

/** The other games to be had on this board. */
function OtherGames({ rules }: { rules: SoloRules }): VNode {
  return (
    <nav class={styles.otherGames} aria-label="Other games">
      {KINDS.filter(({ kind }) => kind !== 'random' && isOffered(kind, rules)).map(({ kind, icon, name }) => (
        <a key={kind} href={addressOf(routeTo(kind, rulesFor(rules)))}>
          <Icon name={icon} /> {name}
        </a>
      ))}
    </nav>
  );
}

/** `isShared` is false for a game left from a one-device match, whose key nobody else was given. */
function Result({ game, isShared }: { game: Game; isShared: boolean }): VNode {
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
function PastDaily({ game }: { game: Game }): VNode | null {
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
