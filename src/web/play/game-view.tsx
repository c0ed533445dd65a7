import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { spellOutBoard } from '../board/boards.js';
import type { Editor } from '../board/editor.js';
import { BoardLayout } from '../board/layout.js';
import { describeTurn } from '../board/words.js';
import { useOutbox } from '../state/outbox.js';
import type { Update } from '../state/store.js';
import { focusBoard, useKeys } from '../state/use-keys.js';
import { useAnnouncement } from '../ui/announcer.js';
import { Button } from '../ui/button.js';
import { Confirm } from '../ui/dialog.js';
import { Notice, Progress } from '../ui/notice.js';
import { Controls } from './controls.js';
import { Extras } from './extras.js';
import { GameBoard } from './game-board.js';
import {
  askForHint,
  editDraft,
  type GameState,
  guessesOf,
  isInPlay,
  isOver,
  isPending,
  resign,
  turnsOf,
} from './game-state.js';
import { Guide } from './guide.js';
import { NewGameDialog } from './new-game-dialog.js';
import { PastDaily, Result } from './result.js';
import { rulesAfter } from './rules.js';
import { playGame } from './saved-games.js';
import { describeDay, nameGame } from './words.js';

const WAITING_FOR = {
  guess: 'Checking your guess…',
  hint: 'Working out a hint…',
  resign: 'Resigning…',
  refresh: 'Fetching the game…',
};

export function GameView({ state }: { state: GameState }): VNode {
  const { key, game, rules, pending } = state;
  const update: Update<GameState> = (change) => playGame(key, change);
  const sending = useOutbox(key, pending.length > 0);
  const [dialog, setDialog] = useState<'new' | 'resign'>();
  const [explained, setExplained] = useState<number>();
  const editor: Editor = {
    board: rules,
    draft: state.draft,
    edit: (change) => update((state) => editDraft(state, change)),
  };
  const inPlay = isInPlay(state);
  const turns = turnsOf(state);
  const lastTurn = turns.at(-1);
  useAnnouncement(lastTurn && describeTurn(lastTurn, turns.length));
  useLayoutEffect(() => setExplained(undefined), [guessesOf(state).length]);
  const explain = (row: number): void => setExplained(row === explained ? undefined : row);

  const close = (): void => setDialog(undefined);
  const chooseGame = (): void => setDialog('new');
  const hint = (): void => {
    update(askForHint);
    focusBoard();
  };
  const giveUp = (): void => {
    update(resign);
    close();
  };
  useKeys((key) => ({ N: chooseGame, '?': hint })[key]);

  return (
    <>
      <BoardLayout
        title={nameGame(game ?? rules)}
        subtitle={game?.date ? `${describeDay(game.date)} · ${spellOutBoard(rules)}` : spellOutBoard(rules)}
        tools={
          <>
            <Button look="tool" icon="bulb" disabled={!inPlay} onPress={hint}>
              Hint
            </Button>
            <Button look="tool" icon="flag" disabled={!inPlay} onPress={() => setDialog('resign')}>
              Resign
            </Button>
            <Button look="tool" icon="plus" onPress={chooseGame}>
              New game
            </Button>
          </>
        }
        board={<GameBoard state={state} editor={editor} onExplain={explain} />}
        extras={<Extras rules={rules} over={isOver(state)} />}
      >
        <Progress of={sending}>{WAITING_FOR[pending[0]?.kind]}</Progress>
        {game && <PastDaily game={game} />}
        <Guide state={state} row={explained} />
        {inPlay && <Controls state={state} update={update} editor={editor} />}
        {isPending(state, 'resign') && (
          <Notice>You have resigned. The secret will be shown when the server answers.</Notice>
        )}
        {game && isOver(state) && <Result game={game} />}
      </BoardLayout>
      {dialog === 'new' && <NewGameDialog first={rulesAfter(game ?? rules)} onClose={close} />}
      {dialog === 'resign' && (
        <Confirm title="Resign this game?" action="Resign" onConfirm={giveUp} onClose={close}>
          <p>You will see the secret, and the game will count as lost.</p>
        </Confirm>
      )}
    </>
  );
}
