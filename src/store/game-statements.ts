// How a game is read from its rows and written to them, by itself or as part of a match.

import type { Game, Status } from '../core/game.js';
import type { Turn } from '../core/history.js';
import type { Statement } from './database.js';
import { type BoardRow, boardValues, readBoard } from './rows.js';
import type { Origin } from './store.js';

export interface GameRow extends BoardRow {
  serial: number;
  id: string;
  player_id: string | null;
  mode: Game['mode'];
  max_guesses: number;
  consistent_only: number;
  secret: string | null;
  challenge: string | null;
  date: string | null;
  match_id: string | null;
  status: Status;
  hints_used: number;
  created_at: number;
  finished_at: number | null;
  /** "1122:1:0 1344:0:2", or null before the first guess. */
  turns: string | null;
}

/** One statement reads a game with its turns, so that the two are from the same moment. */
export const SELECT_GAMES = `
  select serial, id, player_id, mode, pegs, colors, repeats, repeats_in_guesses, max_guesses, consistent_only,
    secret, challenge, date, match_id, status, hints_used, created_at, finished_at,
    (select string_agg(guess || ':' || black || ':' || white, ' ' order by turn)
      from guesses where game_serial = serial) as turns
  from games`;

const INSERT = `
  insert into games (id, player_id, mode, pegs, colors, repeats, repeats_in_guesses, max_guesses, consistent_only,
    secret, challenge, owned_challenge, date, match_id, status, guesses_used, hints_used, request_hash,
    created_at, touched_at)
  values (@id, @playerId, @mode, @pegs, @colors, @repeats, @repeatsInGuesses, @maxGuesses, @consistentOnly,
    @secret, @challenge, @ownedChallenge, @date, @match, 'playing', 0, 0, @requestHash, @now, @now)
  on conflict do nothing`;

/**
 * This settles every race for a game: of those who read it at the same turn, one changes the row.
 * A hint may have been counted meanwhile, and is kept.
 */
const ADVANCE = `
  update games
  set guesses_used = @turn, status = @status, secret = @secret, finished_at = @finishedAt, touched_at = @now,
    hints_used = case when hints_used > @hintsUsed then hints_used else @hintsUsed end
  where id = @id and status = 'playing' and guesses_used = @turnRead`;

const INSERT_GUESS = `
  insert into guesses (game_serial, turn, guess, black, white)
  values ((select serial from games where id = @id), @turn, @guess, @black, @white)`;

export function insertGame(
  game: Game,
  { requestHash = null, ownedChallenge = false }: Origin = {},
): Statement {
  const {
    id,
    playerId,
    mode,
    maxGuesses,
    secret,
    challenge,
    date,
    match = null,
    consistentOnly = false,
  } = game;
  const values = {
    id,
    playerId,
    mode,
    ...boardValues(game.board),
    maxGuesses,
    consistentOnly: Number(consistentOnly),
    secret,
    challenge,
    ownedChallenge: Number(ownedChallenge),
    date,
    match,
    requestHash,
    now: game.createdAt.getTime(),
  };
  return [INSERT, values];
}

/** Saves a game that had `turnRead` turns when it was read, and may have one more. */
export function updateGame(game: Game, turnRead: number, now: Date): Statement[] {
  const { id, status, secret, hintsUsed, turns } = game;
  const finishedAt = game.finishedAt?.getTime() ?? null;
  const turn = turns.length;
  const advance: Statement = [
    ADVANCE,
    { id, status, secret, hintsUsed, turn, turnRead, finishedAt, now: now.getTime() },
  ];
  return turn > turnRead ? [advance, [INSERT_GUESS, { id, turn, ...turns[turnRead] }]] : [advance];
}

export function readGame(row: GameRow): Game {
  return {
    id: row.id,
    playerId: row.player_id,
    mode: row.mode,
    board: readBoard(row),
    maxGuesses: row.max_guesses,
    consistentOnly: row.consistent_only === 1 || undefined,
    secret: row.secret,
    challenge: row.challenge,
    date: row.date,
    match: row.match_id ?? undefined,
    status: row.status,
    hintsUsed: row.hints_used,
    turns: row.turns === null ? [] : row.turns.split(' ').map(readTurn),
    createdAt: new Date(row.created_at),
    finishedAt: row.finished_at === null ? null : new Date(row.finished_at),
  };
}

function readTurn(text: string): Turn {
  const [guess, black, white] = text.split(':');
  return { guess, black: Number(black), white: Number(white) };
}
