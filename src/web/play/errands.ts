import { fetchGame, resign, sendGuess, startGame, takeHint } from '../api/games.js';
import { Trouble } from '../api/trouble.js';
import type { Update } from '../state/saved.js';
import { type Request, useRequest } from '../state/use-request.js';
import { requestFor } from './rules.js';
import {
  addErrand,
  receiveGame,
  receiveHint,
  receiveTurn,
  refuse,
  startAfresh,
  type Table,
} from './table.js';

/** What an answer does to the table, which the player may have changed while it was on its way. */
type Outcome = (table: Table) => Table;

/** Works through the table's errands. One stays on the table, and so in storage, until it is answered. */
export function useErrands(table: Table, update: Update<Table>): Request<unknown> {
  const { game, errands } = table;
  const key = errands.length === 0 ? null : JSON.stringify([game?.id, game?.guesses.length, errands[0]]);
  return useRequest(key, () => runErrand(table).catch(recover), update);
}

async function runErrand({ rules, game, errands: [errand] }: Table): Promise<Outcome> {
  if (game === null) {
    const started = await startGame(requestFor(rules));
    // Today's daily game may come back already finished.
    const isDone = errand.kind === 'refresh' || started.status !== 'playing';
    return (table) => (isDone ? receiveGame(table, started) : { ...table, game: started });
  }
  if (errand.kind === 'guess') {
    const result = await sendGuess(game.id, errand.guess, game.guesses.length + 1);
    return (table) => receiveTurn(table, game, result);
  }
  if (errand.kind === 'hint') {
    const hint = await takeHint(game.id);
    return (table) => receiveHint(table, game, hint);
  }
  const current = await (errand.kind === 'resign' ? resign(game.id) : fetchGame(game.id));
  return (table) => receiveGame(table, current);
}

function recover(error: unknown): Outcome {
  const trouble = Trouble.from(error);
  if (trouble.mayPass) throw trouble;
  if (trouble.is('not-found')) return startAfresh;
  if (trouble.is('turn-conflict') || trouble.is('game-over')) {
    return (table) =>
      addErrand(refuse(table, 'This game went on in another window, and has caught up.'), 'refresh');
  }
  return (table) => refuse(table, trouble.message);
}
