import type { Migration } from './migration.js';

// Games, matches and challenges have the same columns for their rules.
export const oneSetOfRules: Migration = () => `
  alter table matches add column consistent_only integer not null default 0;
  alter table challenges add column consistent_only integer not null default 0;

  alter table games add column hints integer not null default 1;
  alter table matches add column hints integer not null default 1;
  alter table challenges add column hints integer not null default 1;

  -- The turn for which the latest hint was given, or 0.
  alter table games add column hinted_turn integer not null default 0;

  -- 1 where the server drew the secret, so that the maker does not know it.
  alter table challenges add column secret_drawn integer not null default 0;
`;
