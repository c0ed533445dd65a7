import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { spellOutBoard } from '../board/boards.js';
import { VERDICT_KEYS } from '../board/verdict.js';
import { useKeys } from '../state/use-keys.js';
import { Button } from '../ui/button.js';
import { Legend, OtherGames } from './extras.js';
import { type GameState, isOver } from './game-state.js';
import { GameView } from './game-view.js';
import { NewGameDialog } from './new-game-dialog.js';
import { PastDaily, Result } from './result.js';
import { rulesAfter } from './rules.js';
import { describeDay, nameGame } from './words.js';

/** A game that is no part of a match. */
export function SoloGame({ state }: { state: GameState }): VNode {
  const { game, rules } = state;
  const [isChoosing, setChoosing] = useState(false);
  const chooseGame = (): void => setChoosing(true);
  useKeys((key) => (key === 'N' ? chooseGame : undefined));
  return (
    <>
      <GameView
        state={state}
        title={nameGame(game ?? rules)}
        subtitle={game?.date ? `${describeDay(game.date)} · ${spellOutBoard(rules)}` : spellOutBoard(rules)}
        tool={
          <Button look="tool" icon="plus" onPress={chooseGame}>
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
        {game && isOver(state) && <Result game={game} />}
      </GameView>
      {isChoosing && <NewGameDialog first={rulesAfter(game ?? rules)} onClose={() => setChoosing(false)} />}
    </>
  );
}
