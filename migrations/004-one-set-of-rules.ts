import type { Migration } from './migration.js';

// Games, matches and challenges now have the same columns for their rules.
export const oneSetOfRules: Migration = () => `
  alter table matches add column consistent_only integer not null default 0;
  alter table challenges add column consistent_only integer not null default 0;
`;
