import fc from 'fast-check';
import { expect, it } from 'vitest';
import { CLASSIC } from '../../src/core/index.js';
import { anyCode } from '../arbitraries.js';
import { naiveScore } from '../naive.js';
import { expectProblem, useApp } from '../support/app.js';

const app = useApp();

it('refuses in hard mode exactly the guesses that do not fit, at no cost', async () => {
  const property = fc.asyncProperty(
    anyCode(CLASSIC),
    fc.array(anyCode(CLASSIC), { minLength: 12 }),
    async (secret, guesses) => {
      const { path } = await app.play({ secret, consistentOnly: true, maxGuesses: 50 });
      const played = [];
      for (const guess of [...guesses.filter((guess) => guess !== secret), secret]) {
        const turn =
          played.findIndex((earlier) => naiveScore(guess, earlier) !== naiveScore(secret, earlier)) + 1;
        const { body } = await app.post(`${path}/guesses`, { guess });
        expect(body).toMatchObject(
          turn > 0 ? { type: '/problems/ruled-out', turn } : { turn: played.push(guess) },
        );
      }
    },
  );
  await fc.assert(property, { seed: 15, numRuns: 8 });
});

it('keeps hints, reviews and challenges to hard mode', async () => {
  const { path, challenge } = await app.play({ secret: '1116', consistentOnly: true }, '1112');
  expect((await app.post('/solver/next', { history: '1112:ooo' })).body.consistent).toBe(false);
  const { body: hint } = await app.post(`${path}/hints`);
  expect((await app.post(`${path}/guesses`, { guess: hint.guess })).status).toBe(201);
  await app.post(`${path}/resign`);
  expect((await app.get(`${path}/review`)).body.turns[1].bestGuess).toSatisfy(
    (guess) => naiveScore(guess, '1112') === 'ooo',
  );
  expect((await app.play({ challenge })).consistentOnly).toBe(true);
});

it.each(['random', 'adversarial'])(
  'lets the guesses of a %s game repeat a colour, but not its secret',
  async (mode) => {
    const { path } = await app.play({ mode, colors: 6, repeats: false, repeatsInGuesses: true }, '1122');
    expect((await app.post(`${path}/hints`)).status).toBe(200);
    const { body } = await app.post(`${path}/resign`);
    expect([body.repeatsInGuesses, new Set(body.secret).size]).toEqual([true, 4]);
    expect(body.guesses[0].feedback).toBe(naiveScore(body.secret, '1122'));
    expect((await app.get(`${path}/review`)).body.turns).toHaveLength(1);
  },
);

it('shows a rule only where it is true, and leaves such games out of the statistics', async () => {
  const player = await app.newPlayer();
  for (const rules of [
    { consistentOnly: true },
    { repeatsInGuesses: true },
    { consistentOnly: false, repeatsInGuesses: false },
  ]) {
    const { path } = await player.play({ repeats: false, ...rules });
    const { body } = await player.post(`${path}/resign`);
    for (const rule of ['consistentOnly', 'repeatsInGuesses'])
      expect(body[rule]).toBe(rules[rule] || undefined);
  }
  expect((await player.get('/players/me?repeats=false')).body.played).toBe(1);
});

it.each([
  [{ mode: 'daily', consistentOnly: true }, 'invalid-request', '/consistentOnly'],
  [{ mode: 'daily', repeats: false, repeatsInGuesses: true }, 'invalid-request', '/repeatsInGuesses'],
  [{ repeatsInGuesses: false }, 'invalid-request', '/repeatsInGuesses'],
  [{ repeats: false, repeatsInGuesses: true, secret: '1122' }, 'invalid-code', '/secret'],
])('refuses %j', async (rules, problem, pointer) => {
  expectProblem(await app.post('/games', rules), problem, undefined, pointer);
});
