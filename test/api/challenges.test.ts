import { describe, expect, it } from 'vitest';
import { readTables } from '../store/databases.js';
import { expectProblem, useApp } from '../support/app.js';

const app = useApp();

async function makeChallenge(rules = {}) {
  const maker = await app.newPlayer('red-fox');
  const { body, headers } = await maker.post('/challenges', { secret: '3632', ...rules });
  const report = async () => (await app.get(headers.location)).body;
  return { maker, challenge: body.key, path: headers.location, report };
}

it("keeps each player's first attempt, the quickest wins first", async () => {
  const { challenge, report } = await makeChallenge({ maxGuesses: 2 });
  const tries = { lost: ['1111', '2222'], slow: ['1122', '3632'], thinking: ['1122'], quick: ['3632'] };
  for (const [index, [name, guesses]] of Object.entries(tries).entries()) {
    app.now = Date.UTC(2027, 0, 5, index);
    const friend = await app.newPlayer(name);
    await friend.play({ challenge }, ...guesses);
    await friend.play({ challenge }, '3632');
  }
  await app.play({ challenge }, '3632');
  expect(await report()).toMatchObject({
    maker: 'red-fox',
    attempts: 4,
    results: [
      { name: 'quick', status: 'won', guessesUsed: 1, hintsUsed: 0 },
      { name: 'slow', status: 'won', guessesUsed: 2 },
      { name: 'lost', status: 'lost', guessesUsed: 2 },
      { name: 'thinking', status: 'playing', guessesUsed: 1 },
    ],
  });
});

it('gives no second first attempt for deleting a game', async () => {
  const { challenge, report } = await makeChallenge();
  const [friend, key] = [await app.newPlayer(), { 'Idempotency-Key': challenge }];
  const game = (await friend.post('/games', { challenge }, key)).headers.location;
  await friend.post(`${game}/guesses`, { guess: '1122' });
  await friend.post(`${game}/hints`);
  await friend.delete(game);
  await friend.post('/games', { challenge }, key);
  expect((await friend.post(`${game}/guesses`, { guess: '3632' })).body.status).toBe('won');
  expect((await report()).results).toEqual([
    { name: null, status: 'resigned', guessesUsed: 1, hintsUsed: 1 },
  ]);
});

it('lists a hundred results, and counts them all', async () => {
  const { challenge, report } = await makeChallenge();
  for (let friend = 0; friend < 101; friend++) await (await app.newPlayer()).post('/games', { challenge });
  const { attempts, results } = await report();
  expect([attempts, results.length]).toEqual([101, 100]);
});

it('passes on its rules, and shows its secret to the maker alone', async () => {
  const rules = { colors: 8, repeats: false, repeatsInGuesses: true, maxGuesses: 7 };
  const { maker, challenge, path, report } = await makeChallenge({ ...rules, secret: '1238' });
  expect(await app.play({ challenge }, '1122')).toMatchObject({ ...rules, mode: 'custom', challenge });
  expect(await report()).not.toHaveProperty('secret');
  expect(await report()).not.toHaveProperty('yours');
  expect((await maker.get('/challenges')).body.items).toEqual([
    { ...(await report()), yours: true, secret: '1238' },
  ]);
  expect((await maker.get(path)).body.secret).toBe('1238');
});

it('neither lists nor counts a maker who chose the secret', async () => {
  const { maker, challenge, report } = await makeChallenge();
  await maker.play({ challenge }, '3632');
  await (await app.newPlayer('blue-jay')).play({ challenge }, '1122');
  expect(await report()).toMatchObject({ attempts: 1, results: [{ name: 'blue-jay' }] });
});

it('draws a secret that the maker is not shown, and lets them play like anyone else', async () => {
  const maker = await app.newPlayer('red-fox');
  const { status, body, headers } = await maker.post('/challenges');
  const secrets = [];
  for (const player of [maker, await app.newPlayer('blue-jay')]) {
    const { path } = await player.play({ challenge: body.key });
    secrets.push((await player.post(`${path}/resign`)).body.secret);
  }
  const [listed] = (await maker.get('/challenges')).body.items;
  expect([status, secrets[0], listed.attempts]).toEqual([201, secrets[1], 2]);
  expect(listed.results.map(({ name }) => name)).toContain('red-fox');
  for (const answer of [body, listed, (await maker.get(headers.location)).body])
    expect(answer).not.toHaveProperty('secret');
});

it.each(['deleted', 'erased'])('stops working once %s, and its games stay', async (how) => {
  const { maker, challenge, path } = await makeChallenge();
  const friend = await app.newPlayer();
  const game = await friend.play({ challenge }, '1122');
  expect((await maker.delete(how === 'deleted' ? path : '/players/me')).status).toBe(204);
  expectProblem(await app.get(path), 'not-found');
  expectProblem(await friend.post('/games', { challenge }), 'not-found');
  expect((await friend.post(`${game.path}/guesses`, { guess: '3632' })).body.status).toBe('won');
});

it("loses an erased friend's result", async () => {
  const { challenge, report } = await makeChallenge();
  const friend = await app.newPlayer('gone');
  await friend.play({ challenge }, '3632');
  await friend.delete('/players/me');
  expect(await report()).toMatchObject({ attempts: 0, results: [] });
  expect(JSON.stringify(await readTables(app.database.url))).not.toContain(friend.id);
});

it("is apart from a custom game's key, which goes on working", async () => {
  const player = await app.newPlayer();
  const { challenge } = await player.play({ secret: '3632' });
  expect((await app.play({ challenge }, '3632')).status).toBe('won');
  expectProblem(await player.get(`/challenges/${challenge}`), 'not-found', "a custom game's key");
  expect((await player.get('/challenges')).body.items).toEqual([]);
});

describe('a name', () => {
  it.each(['<img src=x>', '青い鳥', 'می‌خواهم', '👩‍🚀', "'; drop table players; --", '𝒜'.repeat(30)])(
    'may be %s',
    async (name) => {
      const player = await app.newPlayer(` ${name}\n`);
      expect([player.name, (await player.get('/players/me')).body.name]).toEqual([name, name]);
      const form = Buffer.from(new URLSearchParams({ name }).toString());
      expect((await player.patch('/players/me', form)).body).toEqual({ id: player.id, name });
    },
  );

  it.each([
    ['  ', 'not 0'],
    ['\u200B\u3164', 'not 0'],
    ['x'.repeat(31), 'not 31'],
    ['a\u001B[2Jb', 'U+001B'],
    ['a\nb', 'U+000A'],
    ['a\u202Eb', 'U+202E'],
    ['a\uD800', 'U+D800'],
    [5, 'a string'],
    [{ toString: 1 }, 'a string'],
  ])('may not be %j', async (name, cause) => {
    expectProblem(await app.post('/players', { name }), 'invalid-request', cause, '/name');
  });

  it('stays unless it is sent, and goes with null', async () => {
    const player = await app.newPlayer('red-fox');
    expect((await player.patch('/players/me', {})).body.name).toBe('red-fox');
    expect((await player.patch('/players/me', { name: null })).body.name).toBeNull();
  });
});
