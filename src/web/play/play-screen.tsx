import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { CLASSIC } from '../../core/board.js';
import { fetchGame, startGame } from '../api/games.js';
import { DeadEnd, Page } from '../shell/page.js';
import type { Route } from '../shell/route.js';
import { useRequest } from '../state/use-request.js';
import { Progress } from '../ui/notice.js';
import { rulesAfter, rulesFor } from './rules.js';
import { savedTables, sitDown, tableAt } from './saved-tables.js';
import { newTable, startAfresh } from './table.js';
import { TableView } from './table-view.js';

/** Finds the table that the address means: in this browser if it can, or else on the server. */
export function PlayScreen({ route }: { route: Route }): VNode {
  const [table, setTable] = useState(() => {
    const found = tableAt(route, savedTables.read(), new Date());
    return found && sitDown(found);
  });
  const id = 'id' in route ? route.id : '';
  const isChallenge = route.screen === 'challenge';
  const opening = useRequest(
    table ? null : id,
    () => (isChallenge ? startGame({ challenge: id }) : fetchGame(id)),
    (game) => setTable(newTable(Date.now(), rulesAfter(game), game)),
  );
  const isGone = opening.trouble?.isRefusal;
  useLayoutEffect(() => {
    if (isGone && !isChallenge) setTable(startAfresh(newTable(Date.now(), rulesFor(CLASSIC))));
  }, [isGone]);

  if (table) return <TableView first={table} />;
  if (isGone && isChallenge) {
    return (
      <DeadEnd title="No such challenge">
        This link is incomplete, or its challenge is no longer on the server. Ask your friend for a new one.
      </DeadEnd>
    );
  }
  return (
    <Page title={isChallenge ? 'Challenge' : 'Game'} narrow>
      <Progress of={opening}>Setting up the board…</Progress>
    </Page>
  );
}
