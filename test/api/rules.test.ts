import { describe, expect, it, onTestFinished } from 'vitest';
import { presentGame } from '../../src/api/present.js';
import { parseRules } from '../../src/core/rules.js';
import { copyStore } from '../../src/store/copy.js';
import { openStore } from '../../src/store/store.js';
import { naiveScore } from '../naive.js';
import { emptyDatabase } from '../store/samples.js';
import { expectProblem, useApp } from '../support/app.js';
import { seatOf, startMatch } from '../support/matches.js';
import { spec } from '../support/spec.js';

const app = useApp();

const DEFAULTS = { pegs: 4, colors: 6, repeats: true, maxGuesses: 10 };
const NAMES = Object.keys(spec.components.schemas.NewChallengeRequest.properties).filter(
  (name) => name !== 'secret',
);
const rulesIn = (answer) =>
  Object.fromEntries(Object.entries(answer).filter(([name]) => NAMES.includes(name)));

/** Each rule, and a move whose answer tells a game with it from a classic one. */
const RULES = {
  pegs: [{ pegs: 3 }, async ({ guess }) => expectProblem(await guess('1122'), 'invalid-code')],
  colors: [{ colors: 5 }, async ({ guess }) => expectProblem(await guess('1126'), 'invalid-code')],
  repeats: [{ repeats: false }, async ({ guess }) => expectProblem(await guess('1122'), 'invalid-code')],
  repeatsInGuesses: [
    { repeats: false, repeatsInGuesses: true },
    async ({ guess }) => expect((await guess('1122')).status).toBe(201),
  ],
  maxGuesses: [
    { maxGuesses: 1 },
    async ({ guess }) => expect((await guess('1122')).body.status).not.toBe('playing'),
  ],
  consistentOnly: [
    { consistentOnly: true },
    // A drawn secret may be 1122 itself.
    async ({ guess }) =>
      (await guess('1122')).body.status === 'won' || expectProblem(await guess('1122'), 'ruled-out'),
  ],
  hints: [{ hints: false }, async ({ hint }) => expectProblem(await hint(), 'hints-off')],
};

const secretFor = ({ pegs = 4 }) => '1234'.slice(0, pegs);

async function alone(request) {
  const player = await app.newPlayer();
  return { player, game: await player.play(request) };
}

async function fromChallenge(request) {
  const { body } = await (await app.newPlayer()).post('/challenges', request);
  return {
    ...(await alone({ challenge: body.key })),
    source: [body, (await app.get(`/challenges/${body.key}`)).body],
  };
}

async function fromMatch(player) {
  const match = await player.view();
  return { player, game: match.boards.at(-1).yours, source: [match] };
}

/** Each gives a game in play, its player, and the answers about whatever it came from. */
const WAYS = {
  'a random game': alone,
  'a custom game': (rules) => alone({ ...rules, secret: secretFor(rules) }),
  'an adversarial game': (rules) => alone({ ...rules, mode: 'adversarial' }),
  "a custom game's key": async (rules) =>
    alone({ challenge: (await app.play({ ...rules, secret: secretFor(rules) })).challenge }),
  'a challenge': (rules) => fromChallenge({ ...rules, secret: secretFor(rules) }),
  'a drawn challenge': fromChallenge,
  "a match's second round": async (rules) => {
    const seats = await startMatch(app, { ...rules, rounds: 2 }, [secretFor(rules), secretFor(rules)]);
    for (const seat of seats) await seat.guess(secretFor(rules));
    for (const seat of seats) await seat.setSecret(secretFor(rules));
    return fromMatch(seats[1]);
  },
  'a match against the computer': async (rules) => {
    const player = await app.newPlayer();
    const seat = seatOf(player, (await player.post('/matches', { ...rules, opponent: 'computer' })).body.id);
    await seat.setSecret(secretFor(rules));
    return fromMatch(seat);
  },
};

it('has a case for every rule of the spec', () => {
  expect(Object.keys(RULES)).toEqual(NAMES);
});

describe.each(Object.entries(RULES))('%s', (_, [asked, expectEnforced]) => {
  const rules = { ...DEFAULTS, ...asked };

  it('is shown, stored, copied and enforced, however the game is made', async () => {
    const made = [];
    for (const [way, make] of Object.entries(WAYS)) made.push({ way, ...(await make(asked)) });
    const target = await emptyDatabase();
    await copyStore(app.database.url, target);
    const copy = await openStore(target);
    onTestFinished(copy.close);
    await app.restart();

    for (const { way, player, game, source = [] } of made) {
      const path = `/games/${game.id}`;
      const copied = presentGame(await copy.games.find(game.id));
      for (const answer of [game, (await player.get(path)).body, ...source])
        expect(rulesIn(answer), way).toStrictEqual(rules);
      expect(rulesIn(copied), way).toStrictEqual(rules);
      if (game.match) expect((await copy.matches.find(game.match)).rules, way).toEqual(rules);
      if (game.challenge) expect((await copy.challenges.find(game.challenge)).rules, way).toEqual(rules);
      await expectEnforced({
        guess: (guess) => player.post(`${path}/guesses`, { guess }),
        hint: () => player.post(`${path}/hints`),
      });
    }
  });

  it('is taken by the daily game only if it is part of the board', async () => {
    const name = Object.keys(asked).at(-1);
    const response = await app.post('/games', { ...asked, mode: 'daily' });
    if (['pegs', 'colors', 'repeats'].includes(name)) expect(response.body).toMatchObject(asked);
    else expectProblem(response, 'invalid-request', `leave out ${name}`, `/${name}`);
  });
});

it('shows an optional rule only where it differs from its default', async () => {
  const defaults = { ...DEFAULTS, repeatsInGuesses: true, consistentOnly: false, hints: true };
  expect(parseRules(defaults)).toStrictEqual(DEFAULTS);
  expect(rulesIn(await app.play({ ...defaults, mode: 'daily' }))).toStrictEqual(DEFAULTS);
});

it('counts a game without hints in the statistics', async () => {
  const { player, game } = await alone({ hints: false });
  await player.post(`${game.path}/resign`);
  expect((await player.get('/players/me')).body.played).toBe(1);
});

it.each(['1116', '2212', '6543', '3444'])('holds the computer to hard mode against %s', async (secret) => {
  const player = await app.newPlayer();
  const { body } = await player.post('/matches', { opponent: 'computer', consistentOnly: true, rounds: 3 });
  const seat = seatOf(player, body.id);
  for (let round = 0; round < 3; round++) {
    await seat.setSecret(secret);
    await player.post(`${await seat.gamePath()}/resign`);
  }
  for (const { theirs } of (await seat.view()).boards) {
    expect(theirs.status).toBe('won');
    for (const { turn, guess } of theirs.guesses)
      for (const earlier of theirs.guesses.slice(0, turn - 1))
        expect(naiveScore(guess, earlier.guess)).toBe(earlier.feedback);
  }
});
