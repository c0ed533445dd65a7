import { expect, it } from 'vitest';
import { makeOnce } from '../../src/service/idempotency.js';
import { sha256 } from '../../src/service/keys.js';

async function hashOf(request) {
  const nothing = { find: async () => undefined, findRequestHash: async () => undefined };
  const creation = { kind: 'game', playerId: null, key: 'key', request };
  return (await makeOnce(nothing, creation, async (_, hash) => ({ value: hash, isNew: true }))).value;
}

it('hashes the whole request, in any order of its fields', async () => {
  const hash = await hashOf({ rules: { pegs: 4, turns: [{ black: 1, white: 0 }] } });
  expect(await hashOf({ rules: { turns: [{ white: 0, black: 1 }], pegs: 4 } })).toBe(hash);
  expect(await hashOf({ rules: { pegs: 5, turns: [{ black: 1, white: 0 }] } })).not.toBe(hash);
  expect(await hashOf({ rules: { pegs: 4, turns: [{ black: 0, white: 1 }] } })).not.toBe(hash);
});

it('hashes a flat request as the stored hashes were made', async () => {
  expect(await hashOf({ secret: [3, '6', 3, 2], repeatsInGuesses: true, repeats: true, maxGuesses: 8 })).toBe(
    sha256('{"maxGuesses":8,"repeats":true,"repeatsInGuesses":true,"secret":[3,"6",3,2]}'),
  );
});
