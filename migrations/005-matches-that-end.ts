import type { Migration } from './migration.js';

// A stored match between friends gets three days for a move, counted from the upgrade.
export const matchesThatEnd: Migration = ({ bigint }) => `
  alter table matches add column move_seconds integer;
  alter table matches add column maker_clock ${bigint} not null default 0;
  alter table matches add column friend_clock ${bigint} not null default 0;
  alter table matches add column claimed integer not null default 0;
  alter table matches add column rematch_id text;
  alter table matches add column rematch_seat integer;
  alter table matches add column rematch_of text;

  update matches set move_seconds = 259200, maker_clock = ${Date.now()}, friend_clock = ${Date.now()}
  where strategy is null;

  create index matches_by_maker_status on matches (maker_id, status, serial);
  create index matches_by_friend_status on matches (friend_id, status, serial);
`;
