import type { Board } from '../core/board.js';
import type { Game, Mode, Status } from '../core/game.js';
import type { Turn } from '../core/history.js';
import type { Values } from './database.js';

export interface BoardRow {
  pegs: number;
  colors: number;
  repeats: number;
}

export interface GameRow extends BoardRow {
  serial: number;
  id: string;
  player_id: string | null;
  mode: Mode;
  max_guesses: number;
  secret: string | null;
  challenge: string | null;
  date: string | null;
  status: Status;
  hints_used: number;
  created_at: number;
  finished_at: number | null;
  /** "1122:1:0 1344:0:2", or null before the first guess. */
  turns: string | null;
}

/** One statement reads a game with its turns, so that the two are from the same moment. */
export const SELECT_GAMES = `
  select serial, id, player_id, mode, pegs, colors, repeats, max_guesses, secret, challenge, date, status,
    hints_used, created_at, finished_at,
    (select string_agg(guess || ':' || black || ':' || white, ' ' order by turn)
      from guesses where game_serial = serial) as turns
  from games`;

export const SAME_BOARD = 'pegs = @pegs and colors = @colors and repeats = @repeats';

export function boardValues({ pegs, colors, repeats }: Board): Values {
  return { pegs, colors, repeats: Number(repeats) };
}

export function readBoard({ pegs, colors, repeats }: BoardRow): Board {
  return { pegs, colors, repeats: repeats === 1 };
}

export function readGame(row: GameRow): Game {
  return {
    id: row.id,
    playerId: row.player_id,
    mode: row.mode,
    board: readBoard(row),
    maxGuesses: row.max_guesses,
    secret: row.secret,
    challenge: row.challenge,
    date: row.date,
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
