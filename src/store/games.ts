import type { Board } from '../core/board.js';
import type { Code } from '../core/code.js';
import { MastermindError } from '../core/error.js';
import type { Game } from '../core/game.js';
import type { Database, Values } from './database.js';
import {
  type BoardRow,
  boardValues,
  type GameRow,
  readBoard,
  readGame,
  SAME_BOARD,
  SELECT_GAMES,
} from './game-rows.js';
import type { Challenge, GameStore, Page, PageRequest } from './store.js';

const FIND = `${SELECT_GAMES} where id = @id`;

const TOUCH_OWNER = 'update players set touched_at = @now where id = @playerId';

const INSERT = `
  insert into games (id, player_id, mode, pegs, colors, repeats, max_guesses, secret, challenge, date, status,
    guesses_used, hints_used, created_at, touched_at, request_hash)
  values (@id, @playerId, @mode, @pegs, @colors, @repeats, @maxGuesses, @secret, @challenge, @date, 'playing',
    0, 0, @now, @now, @requestHash)
  on conflict do nothing`;

/** This settles every race for a game: of those who read it at the same turn, one changes the row. */
const ADVANCE = `
  update games
  set guesses_used = @turn, status = @status, secret = @secret, finished_at = @finishedAt, touched_at = @now
  where id = @id and status = 'playing' and guesses_used = @turnRead`;

const INSERT_GUESS = `
  insert into guesses (game_serial, turn, guess, black, white)
  values ((select serial from games where id = @id), @turn, @guess, @black, @white)`;

export class SqlGames implements GameStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  async add(game: Game, requestHash: string | null = null): Promise<Game> {
    const { id, playerId, mode, maxGuesses, secret, challenge, date } = game;
    const now = game.createdAt.getTime();
    const values = {
      id,
      playerId,
      mode,
      maxGuesses,
      secret,
      challenge,
      date,
      now,
      requestHash,
      ...boardValues(game.board),
    };
    if (await this.#database.write(playerId === null ? [INSERT] : [TOUCH_OWNER, INSERT], values)) return game;

    const [earlier] = await this.#database.read<GameRow>(
      `${SELECT_GAMES} where id = @id or (player_id = @playerId and date = @date and ${SAME_BOARD})`,
      values,
    );
    if (earlier) return readGame(earlier);
    throw new MastermindError('This player has been erased.', { kind: 'unauthorized' });
  }

  async find(id: string): Promise<Game | undefined> {
    if (!isStorable(id)) return undefined;
    const [row] = await this.#database.read<GameRow>(FIND, { id });
    return row && readGame(row);
  }

  async findRequestHash(id: string): Promise<string | undefined> {
    const [row] = await this.#database.read<{ hash: string | null }>(
      'select request_hash as hash from games where id = @id',
      { id },
    );
    return row?.hash ?? undefined;
  }

  async saveTurn(game: Game, now: Date): Promise<boolean> {
    const turnRead = game.turns.length - 1;
    const values = Object.assign(progressValues(game, turnRead, now), game.turns[turnRead]);
    return (await this.#database.write([ADVANCE, INSERT_GUESS], values)) > 0;
  }

  async saveEnding(game: Game, now: Date): Promise<boolean> {
    return (await this.#database.write([ADVANCE], progressValues(game, game.turns.length, now))) > 0;
  }

  async countHint(id: string, now: Date): Promise<boolean> {
    const sql = `update games set hints_used = hints_used + 1, touched_at = @now where id = @id and status = 'playing'`;
    return (await this.#database.write([sql], { id, now: now.getTime() })) > 0;
  }

  async delete(id: string, now: Date): Promise<boolean> {
    // The owner goes first, or retention could take a player in the moment that their last game goes.
    await this.#database.write(
      ['update players set touched_at = @now where id = (select player_id from games where id = @id)'],
      { id, now: now.getTime() },
    );
    return (await this.#database.write(['delete from games where id = @id'], { id })) > 0;
  }

  async list(
    playerId: string,
    { status, limit, from = Number.MAX_SAFE_INTEGER }: PageRequest,
  ): Promise<Page> {
    const rows = await this.#database.read<GameRow>(
      `${SELECT_GAMES} where player_id = @playerId ${status ? 'and status = @status' : ''} and serial <= @from
      order by serial desc limit @limit`,
      { playerId, status: status ?? null, from, limit: limit + 1 },
    );
    return { games: rows.slice(0, limit).map(readGame), next: rows.at(limit)?.serial ?? null };
  }

  async findChallenge(key: string): Promise<Challenge | undefined> {
    if (!isStorable(key)) return undefined;
    const [row] = await this.#database.read<BoardRow & { max_guesses: number; secret: Code }>(
      'select pegs, colors, repeats, max_guesses, secret from games where challenge = @key limit 1',
      { key },
    );
    return row && { board: readBoard(row), maxGuesses: row.max_guesses, secret: row.secret };
  }

  async dailySecret(date: string, board: Board, drawn: Code): Promise<Code> {
    const values = { date, drawn, ...boardValues(board) };
    const [row] = await this.#database.read<{ secret: Code }>(
      `select secret from daily_secrets where date = @date and ${SAME_BOARD}`,
      values,
    );
    if (row) return row.secret;
    const insert = `
      insert into daily_secrets (date, pegs, colors, repeats, secret)
      values (@date, @pegs, @colors, @repeats, @drawn) on conflict do nothing`;
    return (await this.#database.write([insert], values)) ? drawn : this.dailySecret(date, board, drawn);
  }
}

function progressValues(
  { id, status, secret, turns, finishedAt }: Game,
  turnRead: number,
  now: Date,
): Values {
  return {
    id,
    status,
    secret,
    turn: turns.length,
    turnRead,
    finishedAt: finishedAt?.getTime() ?? null,
    now: now.getTime(),
  };
}

/** Keys come from the request as they are, and PostgreSQL fails on text with a NUL in it. */
function isStorable(key: string): boolean {
  return !key.includes('\0');
}
