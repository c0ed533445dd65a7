import { CLASSIC, isSameBoard } from '../../core/board.js';
import type { Route } from '../shell/route.js';
import { saved } from '../state/saved.js';
import { type Rules, rulesFor } from './rules.js';
import { addErrand, isOver, newTable, type Table } from './table.js';

const KEPT = 30;

/** The last one touched comes first. Older games are still on the server. */
export const savedTables = saved<Table[]>('tables', []);

export function saveTable(table: Table): void {
  const others = savedTables
    .read()
    .filter(({ key, game }) => key !== table.key && !(game && game.id === table.game?.id));
  savedTables.write([table, ...others].slice(0, KEPT));
}

/** The table that an address leads to, unless only the server can tell. */
export function tableAt(route: Route, tables: Table[], now: Date): Table | undefined {
  if ('id' in route) {
    return tables.find(
      ({ game }) => route.id === (route.screen === 'challenge' ? game?.challenge : game?.id),
    );
  }
  if ('rules' in route) {
    return tables.find((table) => answersTo(table, route.rules, now)) ?? newTable(now.getTime(), route.rules);
  }
  const last = tables.at(0);
  return last && !isOver(last) ? last : newTable(now.getTime(), rulesFor(CLASSIC));
}

/** Asks for news of a game that may have gone on elsewhere. Any errand that is waiting will bring it too. */
export function sitDown(table: Table): Table {
  const mayHaveNews = table.game !== null || table.rules.mode === 'daily';
  return mayHaveNews && table.errands.length === 0 ? addErrand(table, 'refresh') : table;
}

/** Whether asking for a new game by these rules means this table: one not yet begun, or today's daily game. */
function answersTo({ game, rules }: Table, wanted: Rules, now: Date): boolean {
  if (!isSameBoard(rules, wanted)) return false;
  if (game === null) return rules.mode === wanted.mode && rules.maxGuesses === wanted.maxGuesses;
  return wanted.mode === 'daily' && game.date === now.toISOString().slice(0, 10);
}
