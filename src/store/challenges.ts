import type { Code } from '../core/code.js';
import type { Status } from '../core/game.js';
import type { Database } from './database.js';
import {
  type BoardRow,
  boardValues,
  erasedPlayer,
  findRequestHash,
  readBoard,
  readPage,
  TOUCH_PLAYER,
} from './rows.js';
import type { Challenge, ChallengeResults, ChallengeStore, Page, PageRequest } from './store.js';

interface ChallengeRow extends BoardRow {
  serial: number;
  id: string;
  maker_id: string;
  maker_name: string | null;
  max_guesses: number;
  secret: Code;
  created_at: number;
}

interface ResultRow {
  name: string | null;
  status: Status;
  guesses: number;
  hints: number;
  attempts: number;
}

const SELECT = `
  select challenges.*, (select name from players where players.id = maker_id) as maker_name from challenges`;

const INSERT = `
  insert into challenges (id, maker_id, pegs, colors, repeats, repeats_in_guesses, max_guesses, secret,
    request_hash, created_at, touched_at)
  values (@id, @playerId, @pegs, @colors, @repeats, @repeatsInGuesses, @maxGuesses, @secret, @requestHash, @now, @now)
  on conflict do nothing`;

const RESULTS = `
  select name, status, guesses, hints, count(*) over () as attempts from (
    select name, results.created_at, results.player_id,
      coalesce(games.status, results.status) as status,
      coalesce(games.guesses_used, results.guesses_used) as guesses,
      coalesce(games.hints_used, results.hints_used) as hints
    from challenge_results as results
    join players on players.id = results.player_id
    left join games on games.id = game_id
    where challenge_id = @key
  ) as attempts
  order by status <> 'won', case when status = 'won' then guesses end, case when status = 'won' then hints end,
    created_at, player_id
  limit @limit`;

// These three go with the statements that add and delete a game.

export const TOUCH_CHALLENGE = 'update challenges set touched_at = @now where id = @challenge';

/** Only a player's first attempt is kept. The update changes nothing, but counts as a change. */
export const RECORD_ATTEMPT = `
  insert into challenge_results (challenge_id, player_id, game_id, created_at)
  values (@challenge, @playerId, @id, @now)
  on conflict (challenge_id, player_id) do update set player_id = excluded.player_id`;

/** A game that is deleted while in play counts as resigned. */
export const KEEP_RESULT = `
  update challenge_results
  set status = case games.status when 'playing' then 'resigned' else games.status end,
    guesses_used = games.guesses_used, hints_used = games.hints_used, game_id = null
  from games where games.id = @id and game_id = @id`;

export class SqlChallenges implements ChallengeStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  async add(challenge: Challenge, requestHash: string | null): Promise<Challenge> {
    const { key: id, makerId: playerId, maxGuesses, secret } = challenge;
    const now = challenge.createdAt.getTime();
    const values = { id, playerId, ...boardValues(challenge.board), maxGuesses, secret, requestHash, now };
    if (await this.#database.write([TOUCH_PLAYER, INSERT], values)) return challenge;
    const earlier = await this.find(id);
    if (earlier) return earlier;
    throw erasedPlayer();
  }

  async find(key: string): Promise<Challenge | undefined> {
    const [row] = await this.#database.read<ChallengeRow>(`${SELECT} where id = @key`, { key });
    return row && readChallenge(row);
  }

  findRequestHash(key: string): Promise<string | undefined> {
    return findRequestHash(this.#database, 'challenges', key);
  }

  list(playerId: string, page: PageRequest): Promise<Page<Challenge>> {
    return readPage(
      this.#database,
      `${SELECT} where maker_id = @playerId`,
      { playerId },
      page,
      readChallenge,
    );
  }

  async results(key: string, limit: number): Promise<ChallengeResults> {
    const rows = await this.#database.read<ResultRow>(RESULTS, { key, limit });
    return {
      attempts: rows[0]?.attempts ?? 0,
      results: rows.map(({ name, status, guesses, hints }) => ({
        name,
        status,
        guessesUsed: guesses,
        hintsUsed: hints,
      })),
    };
  }

  async delete(key: string, playerId: string, now: Date): Promise<boolean> {
    const statements = [TOUCH_PLAYER, 'delete from challenges where id = @key and maker_id = @playerId'];
    return (await this.#database.write(statements, { key, playerId, now: now.getTime() })) > 0;
  }
}

function readChallenge(row: ChallengeRow): Challenge {
  return {
    key: row.id,
    makerId: row.maker_id,
    makerName: row.maker_name,
    board: readBoard(row),
    maxGuesses: row.max_guesses,
    secret: row.secret,
    createdAt: new Date(row.created_at),
  };
}
