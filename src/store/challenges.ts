import type { Code } from '../core/code.js';
import type { Game, Status } from '../core/game.js';
import type { Rules } from '../core/rules.js';
import type { Statement } from './database.js';
import {
  insert,
  type Page,
  type PageRequest,
  Repository,
  refuseErasedPlayer,
  touchPlayer,
} from './repository.js';
import { RULE_COLUMNS, type RulesRow, readRules, rulesRow } from './rules.js';

/** A secret, and the rules to break it under, for whoever holds the key. */
export interface Challenge {
  key: string;
  /** Null for a custom game's key, which keeps no results, and lasts as long as any game that carries it. */
  makerId: string | null;
  makerName: string | null;
  rules: Rules;
  secret: Code;
  /** The server drew the secret, so the maker plays like anyone else. */
  isDrawn: boolean;
  createdAt: Date;
}

export interface ChallengeResults {
  /** How many players have tried it. */
  attempts: number;
  /** Their first attempts, wins in the fewest guesses first. */
  results: { name: string | null; status: Status; guessesUsed: number; hintsUsed: number }[];
}

interface ChallengeRow extends RulesRow {
  serial: number;
  id: string;
  maker_id: string | null;
  maker_name: string | null;
  secret: Code;
  secret_drawn: number;
  created_at: number;
}

type ResultRow = ChallengeResults['results'][number] & { attempts: number };

const SELECT = `
  select challenges.*, (select name from players where players.id = maker_id) as maker_name from challenges`;

const FROM_CUSTOM_GAME = `
  select serial, challenge as id, null as maker_id, null as maker_name, ${RULE_COLUMNS}, secret,
    0 as secret_drawn, created_at
  from games where challenge = @key and owned_challenge = 0 limit 1`;

/** A maker who chose the secret is left out. */
const RESULTS = `
  select name, status, guesses as "guessesUsed", hints as "hintsUsed", count(*) over () as attempts from (
    select name, results.created_at, results.player_id,
      coalesce(games.status, results.status) as status,
      coalesce(games.guesses_used, results.guesses_used) as guesses,
      coalesce(games.hints_used, results.hints_used) as hints
    from challenge_results as results
    join challenges on challenges.id = challenge_id
    join players on players.id = results.player_id
    left join games on games.id = game_id
    where challenge_id = @key and (secret_drawn = 1 or results.player_id <> maker_id)
  ) as attempts
  order by status <> 'won', case when status = 'won' then guesses end, case when status = 'won' then hints end,
    created_at, player_id
  limit @limit`;

/** Only a player's first attempt is kept. The update alters nothing, but counts as a change, so the write succeeds. */
const RECORD_ATTEMPT = `
  insert into challenge_results (challenge_id, player_id, game_id, created_at)
  values (@challenge, @playerId, @id, @now)
  on conflict (challenge_id, player_id) do update set player_id = excluded.player_id`;

/** Runs before a game is deleted. One that is still in play counts as resigned. */
export const KEEP_RESULT = `
  update challenge_results
  set status = case games.status when 'playing' then 'resigned' else games.status end,
    guesses_used = games.guesses_used, hints_used = games.hints_used, game_id = null
  from games where games.id = @id and game_id = @id`;

export class ChallengeStore extends Repository<ChallengeRow, Challenge> {
  protected readonly table = 'challenges';
  protected readonly select = SELECT;

  /** Returns the challenge, or the earlier one if its key is taken. */
  async add(challenge: Challenge, requestHash: string | null): Promise<Challenge> {
    const { key, makerId, rules, secret, isDrawn, createdAt } = challenge;
    const row = {
      id: key,
      maker_id: makerId,
      ...rulesRow(rules),
      secret,
      secret_drawn: Number(isDrawn),
      request_hash: requestHash,
    };
    const statements = [...touchPlayer(makerId, createdAt), insert(this.table, row, createdAt)];
    if (await this.database.write(statements)) return challenge;
    return (await this.find(key)) ?? refuseErasedPlayer();
  }

  /** Finds either kind: a maker's challenge, or a custom game's key. */
  override async find(key: string): Promise<Challenge | undefined> {
    const owned = await super.find(key);
    if (owned) return owned;
    const [row] = await this.database.read<ChallengeRow>(FROM_CUSTOM_GAME, { key });
    return row && this.read(row);
  }

  list(playerId: string, page: PageRequest): Promise<Page<Challenge>> {
    return this.listWhere('maker_id = @playerId', { playerId }, page);
  }

  async results(key: string, limit: number): Promise<ChallengeResults> {
    const rows = await this.database.read<ResultRow>(RESULTS, { key, limit });
    return { attempts: rows[0]?.attempts ?? 0, results: rows.map(({ attempts: _, ...result }) => result) };
  }

  /** False unless that player had such a challenge. */
  async delete(key: string, playerId: string, now: Date): Promise<boolean> {
    const sql = 'delete from challenges where id = @key and maker_id = @playerId';
    return (await this.database.write([...touchPlayer(playerId, now), sql], { key, playerId })) > 0;
  }

  protected read(row: ChallengeRow): Challenge {
    return {
      key: row.id,
      makerId: row.maker_id,
      makerName: row.maker_name,
      rules: readRules(row),
      secret: row.secret,
      isDrawn: row.secret_drawn === 1,
      createdAt: new Date(row.created_at),
    };
  }
}

/** Runs with the insertion of a game of a maker's challenge. */
export function recordAttempt({ id, playerId, challenge, createdAt }: Game): Statement[] {
  const values = { id, playerId, challenge, now: createdAt.getTime() };
  const touch: Statement = ['update challenges set touched_at = @now where id = @challenge', values];
  return playerId === null ? [touch] : [touch, [RECORD_ATTEMPT, values]];
}
