import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { spellOutBoard } from '../board/boards.js';
import type { Editor } from '../board/editor.js';
import { BoardLayout } from '../board/layout.js';
import { describeTurn } from '../board/words.js';
import { renameVisit } from '../shell/navigation.js';
import { useSaved } from '../state/saved.js';
import { focusBoard, useKeys } from '../state/use-keys.js';
import { useAnnouncement } from '../ui/announcer.js';
import { Button } from '../ui/button.js';
import { Confirm } from '../ui/dialog.js';
import { Progress } from '../ui/notice.js';
import { Controls } from './controls.js';
import { useErrands } from './errands.js';
import { Extras } from './extras.js';
import { NewGameDialog } from './new-game-dialog.js';
import { Result } from './result.js';
import { rulesAfter } from './rules.js';
import { saveTable } from './saved-tables.js';
import { addErrand, askForHint, editDraft, isOver, type Table, turnsOf } from './table.js';
import { TableBoard } from './table-board.js';
import { nameGame } from './words.js';

const WAITING_FOR = {
  guess: 'Checking your guess…',
  hint: 'Working out a hint…',
  resign: 'Resigning…',
  refresh: 'Fetching the game…',
};

export function TableView({ first }: { first: Table }): VNode {
  const [table, update] = useSaved({ read: () => first, write: saveTable });
  const [dialog, setDialog] = useState<'new' | 'resign'>();
  const errands = useErrands(table, update);
  const { game, rules } = table;
  const editor: Editor = {
    board: rules,
    draft: table.draft,
    edit: (change) => update((table) => editDraft(table, change)),
  };
  const over = isOver(table);
  const turns = turnsOf(table);
  const lastTurn = turns.at(-1);

  useLayoutEffect(() => {
    if (!over) saveTable(table);
    // The address names this very table, so that a reload or the Back button finds it again.
    renameVisit(game ? { screen: 'game', id: game.id } : { screen: 'new', rules });
  }, [game?.id]);
  useAnnouncement(lastTurn && describeTurn(lastTurn, turns.length));

  const close = (): void => setDialog(undefined);
  const chooseGame = (): void => setDialog('new');
  const hint = (): void => {
    update(askForHint);
    focusBoard();
  };
  const resign = (): void => {
    update((table) => addErrand(table, 'resign'));
    close();
  };
  useKeys((key) => ({ N: chooseGame, '?': hint })[key]);

  return (
    <>
      <BoardLayout
        title={nameGame(game ?? rules)}
        subtitle={spellOutBoard(rules)}
        tools={
          <>
            <Button look="tool" icon="bulb" disabled={over} onPress={hint}>
              Hint
            </Button>
            <Button look="tool" icon="flag" disabled={over} onPress={() => setDialog('resign')}>
              Resign
            </Button>
            <Button look="tool" icon="plus" onPress={chooseGame}>
              New game
            </Button>
          </>
        }
        board={<TableBoard table={table} editor={editor} />}
        extras={<Extras rules={rules} over={over} />}
      >
        <Progress of={errands}>{WAITING_FOR[table.errands[0]?.kind]}</Progress>
        {game && over ? <Result game={game} /> : <Controls table={table} update={update} editor={editor} />}
      </BoardLayout>
      {dialog === 'new' && <NewGameDialog first={rulesAfter(game ?? rules)} onClose={close} />}
      {dialog === 'resign' && (
        <Confirm title="Resign this game?" action="Resign" onConfirm={resign} onClose={close}>
          <p>You will see the secret, and the game will count as lost.</p>
        </Confirm>
      )}
    </>
  );
}
