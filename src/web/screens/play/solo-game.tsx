import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isOver, type PlayState } from '../../data/play-state.js';
import { addressOf } from '../../data/route.js';
import { rulesAfter, rulesFor, type SoloRules } from '../../data/rules.js';
import { useKeys } from '../../game/board/keys.js';
import { VERDICT_KEYS } from '../../game/board/verdict.js';
import { spellOutBoard } from '../../game/boards.js';
import { GameView } from '../../game/play/game-view.js';
import { Legend } from '../../game/play/legend.js';
import { describeDay, nameSavedGame } from '../../game/words.js';
import { Button } from '../../ui/button.js';
import { Icon } from '../../ui/icon.js';
import { isOffered, KINDS, routeTo } from './kinds.js';
import { NewGameDialog } from './new-game-dialog.js';
import { PastDaily, Result } from './result.js';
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
