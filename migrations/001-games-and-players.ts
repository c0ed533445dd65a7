import type { Migration } from './migration.js';

// Times are milliseconds since 1970, dates are YYYY-MM-DD in UTC, and `repeats` is 0 or 1.
export const gamesAndPlayers: Migration = ({ serialKey, bigint, serialTable, keyedTable }) => `
  create table players (
    id text primary key,
    token_hash text not null unique,
    created_at ${bigint} not null,
    touched_at ${bigint} not null
  ) ${keyedTable};

  -- Ids are random. Keying by a serial number instead keeps the games in play, and their
  -- guesses, together on a few pages, however many older games there are.
  create table games (
    serial ${serialKey},
    id text not null unique,
    player_id text references players (id) on delete cascade,
    mode text not null,
    pegs integer not null,
    colors integer not null,
    repeats integer not null,
    max_guesses integer not null,
    secret text,
    challenge text,
    date text,
    status text not null,
    guesses_used integer not null,
    hints_used integer not null,
    created_at ${bigint} not null,
    touched_at ${bigint} not null,
    finished_at ${bigint}
  ) ${serialTable};

  create index games_by_player on games (player_id, serial) where player_id is not null;
  create index games_by_status on games (player_id, status, serial) where player_id is not null;
  create index games_by_challenge on games (challenge) where challenge is not null;
  create unique index games_by_date on games (player_id, date, pegs, colors, repeats)
    where player_id is not null and date is not null;

  create table guesses (
    game_serial ${bigint} not null references games (serial) on delete cascade,
    turn integer not null,
    guess text not null,
    black integer not null,
    white integer not null,
    primary key (game_serial, turn)
  ) ${keyedTable};

  create table daily_secrets (
    date text not null,
    pegs integer not null,
    colors integer not null,
    repeats integer not null,
    secret text not null,
    primary key (date, pegs, colors, repeats)
  ) ${keyedTable};
`;
