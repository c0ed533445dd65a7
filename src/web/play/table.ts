import type { Code } from '../../core/code.js';
import type { History } from '../../core/history.js';
import type { Advice, Game, GuessResult } from '../api/types.js';
import { codeOf, type Draft, emptyDraft, fill, nextRow } from '../board/draft.js';
import { type Rules, rulesAfter } from './rules.js';

/** Something that the server has yet to hear of. */
export type Errand = { kind: 'guess'; guess: Code } | { kind: 'hint' | 'resign' | 'refresh' };

/** Everything in front of a player who is breaking a code. It is saved whole at every change. */
export interface Table {
  readonly key: number;
  readonly rules: Rules;
  /** Null until the first move, so that the board is ready at once and a mere look leaves nothing behind. */
  readonly game: Game | null;
  /** Run one by one, in order. The player goes on meanwhile. */
  readonly errands: readonly Errand[];
  readonly draft: Draft;
  readonly ruledOut: readonly string[];
  /** For the open row. */
  readonly hint: Advice | null;
  /** A word to the player, until their next move. */
  readonly note: string | null;
}

export function newTable(key: number, rules: Rules, game: Game | null = null): Table {
  return { key, rules, game, errands: [], draft: emptyDraft(rules), ruledOut: [], hint: null, note: null };
}

export function turnsOf({ game }: Table): History {
  return game?.guesses ?? [];
}

/** The guesses that have been played but not yet answered. */
export function unanswered({ errands }: Table): Code[] {
  return errands.flatMap((errand) => (errand.kind === 'guess' ? errand.guess : []));
}

export function guessesOf(table: Table): Code[] {
  return [...turnsOf(table).map((turn) => turn.guess), ...unanswered(table)];
}

export function maxGuessesOf({ game, rules }: Table): number {
  return (game ?? rules).maxGuesses;
}

export function isOver({ game }: Table): boolean {
  return game !== null && game.status !== 'playing';
}

export function hasOpenRow(table: Table): boolean {
  return !isOver(table) && guessesOf(table).length < maxGuessesOf(table);
}

export function editDraft(table: Table, change: (draft: Draft) => Draft): Table {
  return hasOpenRow(table) ? { ...table, draft: change(table.draft), note: null } : table;
}

export function submit(table: Table): Table {
  if (!hasOpenRow(table)) return table;
  const guess = codeOf(table.draft);
  if (guess === null) {
    // Enter pressed twice meets a row that nothing has been put in, and deserves no reproach.
    const isUntouched = table.draft.pegs.every((peg, hole) => !peg || table.draft.held.includes(hole));
    return isUntouched ? table : { ...table, note: 'Fill every hole first.' };
  }
  const earlier = guessesOf(table).indexOf(guess);
  if (earlier >= 0) return { ...table, note: `You have played this already, in row ${earlier + 1}.` };
  const errands = [...table.errands, { kind: 'guess', guess } as const];
  return { ...table, errands, draft: nextRow(table.draft), hint: null, note: null };
}

/** Copies the last row; when that is already in the open row, the one before it, and so on round. */
export function copyEarlierRow(table: Table): Table {
  const guesses = guessesOf(table);
  const guess = guesses.at(Math.max(0, guesses.indexOf(codeOf(table.draft) ?? '')) - 1);
  return guess === undefined ? table : editDraft(table, (draft) => fill(draft, guess));
}

/** A hint that was already given for this row is laid out again, and not counted twice. */
export function askForHint(table: Table): Table {
  const { hint } = table;
  if (hint !== null) return editDraft(table, (draft) => fill(draft, hint.guess));
  return hasOpenRow(table) ? addErrand(table, 'hint') : table;
}

export function addErrand(table: Table, kind: 'hint' | 'resign' | 'refresh'): Table {
  if (isOver(table) || table.errands.some((errand) => errand.kind === kind)) return table;
  return { ...table, errands: [...table.errands, { kind }] };
}

/** Ends the first errand with the game as it now stands. Moves made after the end of a game lapse. */
export function receiveGame(table: Table, game: Game): Table {
  return { ...table, game, errands: game.status === 'playing' ? table.errands.slice(1) : [] };
}

export function receiveTurn(table: Table, game: Game, result: GuessResult): Table {
  const { status, guessesLeft, secret, ...turn } = result;
  return receiveGame(table, { ...game, status, guessesLeft, secret, guesses: [...game.guesses, turn] });
}

export function receiveHint(table: Table, game: Game, hint: Advice): Table {
  const next = receiveGame(table, { ...game, hintsUsed: game.hintsUsed + 1 });
  const isOvertaken = unanswered(next).length > 0;
  return isOvertaken ? next : askForHint({ ...next, hint });
}

/** Gives up on every errand. The first guess that was not taken goes back into the open row. */
export function refuse(table: Table, note: string): Table {
  const [guess] = unanswered(table);
  return { ...table, errands: [], draft: guess ? fill(table.draft, guess) : table.draft, note };
}

/** Replaces a game that the server no longer knows. */
export function startAfresh(table: Table): Table {
  const { draft, note } = refuse(table, 'That game is no longer on the server, so here is a new one.');
  return { ...newTable(table.key, rulesAfter(table.rules)), draft, note };
}
