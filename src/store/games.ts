import type { Board } from '../core/board.js';
import type { Code } from '../core/code.js';
import type { Game, Status } from '../core/game.js';
import { KEEP_RESULT, RECORD_ATTEMPT, TOUCH_CHALLENGE } from './challenges.js';
import type { Database } from './database.js';
import { type GameRow, insertGame, readGame, SELECT_GAMES, updateGame } from './game-statements.js';
import { boardValues, erasedPlayer, findRequestHash, readPage, SAME_BOARD, TOUCH_PLAYER } from './rows.js';
import type { GameStore, Origin, Page, PageRequest } from './store.js';

const FIND = `${SELECT_GAMES} where id = @id`;

export class SqlGames implements GameStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  async add(game: Game, origin: Origin = {}): Promise<Game> {
    const { id, playerId, challenge, date } = game;
    const values = {
      id,
      playerId,
      challenge,
      date,
      now: game.createdAt.getTime(),
      ...boardValues(game.board),
    };
    const statements = [...(playerId === null ? [] : [TOUCH_PLAYER]), insertGame(game, origin)];
    if (origin.ownedChallenge)
      statements.push(TOUCH_CHALLENGE, ...(playerId === null ? [] : [RECORD_ATTEMPT]));
    if (await this.#database.write(statements, values)) return game;

    const [earlier] = await this.#database.read<GameRow>(
      `${SELECT_GAMES} where id = @id or (player_id = @playerId and date = @date and ${SAME_BOARD})`,
      values,
    );
    if (earlier) return readGame(earlier);
    throw erasedPlayer();
  }

  async find(id: string): Promise<Game | undefined> {
    if (!isStorable(id)) return undefined;
    const [row] = await this.#database.read<GameRow>(FIND, { id });
    return row && readGame(row);
  }

  findRequestHash(id: string): Promise<string | undefined> {
    return findRequestHash(this.#database, 'games', id);
  }

  async saveTurn(game: Game, now: Date): Promise<boolean> {
    return (await this.#database.write(updateGame(game, game.turns.length - 1, now), {})) > 0;
  }

  async saveEnding(game: Game, now: Date): Promise<boolean> {
    return (await this.#database.write(updateGame(game, game.turns.length, now), {})) > 0;
  }

  async countHint(id: string, now: Date): Promise<boolean> {
    const sql = `update games set hints_used = hints_used + 1, touched_at = @now where id = @id and status = 'playing'`;
    return (await this.#database.write([sql], { id, now: now.getTime() })) > 0;
  }

  async delete(id: string, now: Date): Promise<boolean> {
    // The owner goes first, or retention could take a player in the moment that their last game goes.
    await this.#database.write(
      [
        'update players set touched_at = @now where id = (select player_id from games where id = @id)',
        KEEP_RESULT,
      ],
      { id, now: now.getTime() },
    );
    return (await this.#database.write(['delete from games where id = @id'], { id })) > 0;
  }

  list(playerId: string, { status, ...page }: PageRequest<Status>): Promise<Page<Game>> {
    const select = `${SELECT_GAMES} where player_id = @playerId ${status ? 'and status = @status' : ''}`;
    return readPage(this.#database, select, { playerId, status: status ?? null }, page, readGame);
  }

  async findByChallenge(key: string): Promise<Game | undefined> {
    if (!isStorable(key)) return undefined;
    const sql = `${SELECT_GAMES} where challenge = @key and owned_challenge = 0 limit 1`;
    const [row] = await this.#database.read<GameRow>(sql, { key });
    return row && readGame(row);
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

/** Keys come from the request as they are, and PostgreSQL fails on text with a NUL in it. */
function isStorable(key: string): boolean {
  return !key.includes('\0');
}
