import type { Migration } from './migration.js';

export const twoPlayers: Migration = ({ serialKey, bigint, serialTable, keyedTable }) => `
  alter table players add column name text;

  alter table games add column repeats_in_guesses integer not null default 0;
  alter table games add column consistent_only integer not null default 0;
  alter table games add column match_id text;
  alter table games add column owned_challenge integer not null default 0;

  create index games_by_match on games (match_id) where match_id is not null;

  -- One row, so that a match is read at one moment and changed by one compare-and-swap on its version.
  -- The status is the maker's, and rounds is JSON.
  create table matches (
    serial ${serialKey},
    id text not null unique,
    version integer not null,
    status text not null,
    invite text unique,
    maker_id text references players (id),
    friend_id text references players (id),
    pegs integer not null,
    colors integer not null,
    repeats integer not null,
    repeats_in_guesses integer not null,
    max_guesses integer not null,
    round_count integer not null,
    strategy text,
    rounds text not null,
    resigned_seat integer,
    request_hash text,
    created_at ${bigint} not null,
    touched_at ${bigint} not null
  ) ${serialTable};

  create index matches_by_maker on matches (maker_id, serial);
  create index matches_by_friend on matches (friend_id, serial);

  create table challenges (
    serial ${serialKey},
    id text not null unique,
    maker_id text not null references players (id) on delete cascade,
    pegs integer not null,
    colors integer not null,
    repeats integer not null,
    repeats_in_guesses integer not null,
    max_guesses integer not null,
    secret text not null,
    request_hash text,
    created_at ${bigint} not null,
    touched_at ${bigint} not null
  ) ${serialTable};

  create index challenges_by_maker on challenges (maker_id, serial);

  -- A player's first attempt. Its game says how it stands; once that is deleted, the last three columns do.
  create table challenge_results (
    challenge_id text not null references challenges (id) on delete cascade,
    player_id text not null references players (id) on delete cascade,
    game_id text unique,
    created_at ${bigint} not null,
    status text not null default 'resigned',
    guesses_used integer not null default 0,
    hints_used integer not null default 0,
    primary key (challenge_id, player_id)
  ) ${keyedTable};

  create index challenge_results_by_player on challenge_results (player_id);
`;
