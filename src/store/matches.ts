import {
  gameOf,
  type Match,
  type MatchStatus,
  type Round,
  SEATS,
  type Seat,
  statusOf,
} from '../core/match.js';
import type { Database, Statement, Values } from './database.js';
import { insertGame, updateGame } from './game-statements.js';
import {
  type BoardRow,
  boardValues,
  erasedPlayer,
  findRequestHash,
  readBoard,
  readPage,
  TOUCH_PLAYER,
} from './rows.js';
import type { MatchStore, Page, PageRequest } from './store.js';

interface MatchRow extends BoardRow {
  serial: number;
  id: string;
  version: number;
  status: MatchStatus;
  invite: string | null;
  maker_id: string | null;
  maker_name: string | null;
  friend_id: string | null;
  friend_name: string | null;
  max_guesses: number;
  round_count: number;
  strategy: string | null;
  rounds: string;
  resigned_seat: Seat | null;
  created_at: number;
}

const SELECT = `
  select matches.*,
    (select name from players where players.id = maker_id) as maker_name,
    (select name from players where players.id = friend_id) as friend_name
  from matches`;

const INSERT = `
  insert into matches (id, version, status, invite, maker_id, pegs, colors, repeats, repeats_in_guesses,
    max_guesses, round_count, strategy, rounds, request_hash, created_at, touched_at)
  values (@id, @version, @status, @invite, @makerId, @pegs, @colors, @repeats, @repeatsInGuesses,
    @maxGuesses, @roundCount, @strategy, @rounds, @requestHash, @now, @now)
  on conflict do nothing`;

/** This settles every race for a match and its games: of those who read the same version, one changes the row. */
const ADVANCE = `
  update matches
  set version = @version, status = @status, maker_id = @makerId, friend_id = @friendId, rounds = @rounds,
    resigned_seat = @resigned, touched_at = @now
  where id = @id and version = @versionRead`;

const DELETE = 'delete from matches where id = @id and version = @versionRead';

/** Lists of one length make one prepared statement. */
const IDS_AT_ONCE = 200;
const ID_NAMES = Array.from({ length: IDS_AT_ONCE }, (_, index) => `id${index}`);
const VERSIONS = `select id, version from matches where id in (${ID_NAMES.map((name) => `@${name}`)})`;

const MIRRORED: Partial<Record<MatchStatus, MatchStatus>> = { won: 'lost', lost: 'won' };

export class SqlMatches implements MatchStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  async add(match: Match, requestHash: string | null): Promise<Match> {
    const values = { ...matchValues(match, match.createdAt), playerId: match.seats[0].playerId, requestHash };
    if (await this.#database.write([TOUCH_PLAYER, INSERT], values)) return match;
    const earlier = await this.find(match.id);
    if (earlier) return earlier;
    throw erasedPlayer();
  }

  async find(id: string): Promise<Match | undefined> {
    const [row] = await this.#database.read<MatchRow>(`${SELECT} where id = @id`, { id });
    return row && readMatch(row);
  }

  async findByInvite(invite: string): Promise<Match | undefined> {
    const [row] = await this.#database.read<MatchRow>(`${SELECT} where invite = @invite`, { invite });
    return row && readMatch(row);
  }

  findRequestHash(id: string): Promise<string | undefined> {
    return findRequestHash(this.#database, 'matches', id);
  }

  async save(before: Match, after: Match, now: Date): Promise<boolean> {
    const newcomer = before.seats[1] ? null : (after.seats[1]?.playerId ?? null);
    const statements = [
      ...(newcomer === null ? [] : [TOUCH_PLAYER]),
      after.seats.some((seat) => seat?.playerId) ? ADVANCE : DELETE,
      ...SEATS.flatMap((seat) => gameChanges(before, after, seat, now)),
    ];
    const values = { ...matchValues(after, now), playerId: newcomer, versionRead: before.version };
    return (await this.#database.write(statements, values)) > 0;
  }

  list(playerId: string, { status, ...page }: PageRequest<MatchStatus>): Promise<Page<Match>> {
    const filter = status
      ? 'maker_id = @playerId and status = @status or friend_id = @playerId and status = @mirrored'
      : 'maker_id = @playerId or friend_id = @playerId';
    const values = {
      playerId,
      status: status ?? null,
      mirrored: status ? (MIRRORED[status] ?? status) : null,
    };
    return readPage(this.#database, `${SELECT} where (${filter})`, values, page, readMatch);
  }

  async versions(ids: readonly string[]): Promise<Map<string, number>> {
    const versions = new Map<string, number>();
    for (let from = 0; from < ids.length; from += IDS_AT_ONCE) {
      const values = Object.fromEntries(ID_NAMES.map((name, index) => [name, ids[from + index] ?? null]));
      const rows = await this.#database.read<{ id: string; version: number }>(VERSIONS, values);
      for (const { id, version } of rows) versions.set(id, version);
    }
    return versions;
  }
}

/** What keeps a player's rows in `games` in step with the match. Each statement changes at least one row. */
function gameChanges(before: Match, after: Match, seat: Seat, now: Date): Statement[] {
  const playerId = before.seats[seat]?.playerId;
  if (!playerId) return [];
  if (after.seats[seat]?.playerId === null) {
    const sql = 'delete from games where match_id = @id and player_id = @playerId';
    return after.rounds[0].attempts ? [[sql, { id: after.id, playerId }]] : [];
  }
  const index = before.rounds.length - 1;
  const [was, is] = [before.rounds[index], after.rounds[index]];
  const game = gameOf(after, is, seat);
  if (!game || was.attempts?.[seat] === is.attempts?.[seat]) return [];
  return was.attempts ? updateGame(game, was.attempts[seat].turns.length, now) : [insertGame(game)];
}

function matchValues(match: Match, now: Date): Values {
  const { id, version, invite, maxGuesses, roundCount, strategy, resigned, seats } = match;
  return {
    id,
    version,
    invite,
    maxGuesses,
    roundCount,
    strategy,
    resigned,
    ...boardValues(match.board),
    status: statusOf(match, 0),
    makerId: seats[0].playerId,
    friendId: seats[1]?.playerId ?? null,
    rounds: JSON.stringify(match.rounds),
    now: now.getTime(),
  };
}

function readMatch(row: MatchRow): Match {
  const isJoined = row.status !== 'waiting' && row.status !== 'cancelled';
  const rounds: Round[] = JSON.parse(row.rounds, (key, value) =>
    key.endsWith('At') && value !== null ? new Date(value) : value,
  );
  return {
    id: row.id,
    version: row.version,
    board: readBoard(row),
    maxGuesses: row.max_guesses,
    roundCount: row.round_count,
    invite: row.invite,
    strategy: row.strategy,
    seats: [
      { playerId: row.maker_id, name: row.maker_name },
      isJoined ? { playerId: row.friend_id, name: row.friend_name } : null,
    ],
    rounds,
    resigned: row.resigned_seat,
    createdAt: new Date(row.created_at),
  };
}
