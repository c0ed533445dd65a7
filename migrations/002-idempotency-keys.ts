import type { Migration } from './migration.js';

// A game made under an Idempotency-Key takes its id from the key, and keeps a hash of what was asked for.
export const idempotencyKeys: Migration = () => 'alter table games add column request_hash text;';
