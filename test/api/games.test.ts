import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { anyBoard } from '../arbitraries.js';
import { naiveCodes, naiveScore } from '../naive.js';
import { expectProblem, useApp } from '../support/app.js';

const app = useApp();

describe('starting a game', () => {
  it('needs no body, and says where the game is', async () => {
    const { status, headers, body } = await app.post('/games');
    expect(status).toBe(201);
    expect(body).toEqual({
      id: expect.stringMatching(/^[0-9a-f]{32}$/),
      mode: 'random',
      pegs: 4,
      colors: 6,
      repeats: true,
      maxGuesses: 10,
      status: 'playing',
      guessesLeft: 10,
      hintsUsed: 0,
      createdAt: expect.any(String),
      guesses: [],
    });
    expect((await app.get(headers.location)).body).toEqual(body);
  });

  it('draws a secret that is legal on its board', async () => {
    const drawsLegally = fc.asyncProperty(anyBoard, async (board) => {
      const { body: game } = await app.post('/games', board);
      const { secret } = (await app.post(`/games/${game.id}/resign`)).body;
      expect(secret).toMatch(new RegExp(`^[${'1234567890AB'.slice(0, board.colors)}]{${board.pegs}}$`));
      if (!board.repeats) expect(new Set(secret).size).toBe(board.pegs);
    });
    await fc.assert(drawsLegally, { seed: 1, numRuns: 30 });
  });

  it('can draw every code of a board', async () => {
    const board = { pegs: 2, colors: 2, repeats: true };
    const drawn = new Set();
    for (let game = 0; game < 200 && drawn.size < 4; game++) {
      drawn.add((await app.play({ ...board, maxGuesses: 1 }, '11')).secret);
    }
    expect([...drawn].sort()).toEqual(naiveCodes(board));
  });

  it.each([
    [{ secret: '1237' }, 'invalid-code', 'position 4', '/secret'],
    [{ secret: '1123', repeats: false }, 'invalid-code', 'no repeats', '/secret'],
    [{ secret: 123, colors: 10 }, 'invalid-code', 'send a string', '/secret'],
    [{ pegs: 7, repeats: false }, 'invalid-request', 'at least 7 colors', '/colors'],
    [{ maxGuesses: 51 }, 'invalid-request', 'from 1 to 50', '/maxGuesses'],
    [{ mode: 'custom' }, 'invalid-request', 'needs a secret', '/secret'],
    [{ mode: 'daily', secret: '1234' }, 'invalid-request', 'Only a custom game', '/secret'],
    [{ mode: 'daily', maxGuesses: 50 }, 'invalid-request', 'Everyone has 10', '/maxGuesses'],
    [{ mode: 'adversarial', pegs: 6, colors: 7 }, 'too-large', '117,649 codes'],
    [{ challenge: 'f'.repeat(32), pegs: 5 }, 'invalid-request', 'without pegs', '/pegs'],
    [{ challenge: 'f'.repeat(32) }, 'not-found', 'no such challenge'],
  ])('refuses %j', async (rules, ...problem) => {
    expectProblem(await app.post('/games', rules), ...problem);
  });
});

describe('guessing', () => {
  it('gives blacks before whites wherever the pegs are', async () => {
    const { guesses } = await app.play({ secret: '1234' }, '1355', '2535', '3554', '4155');
    expect(guesses.map(({ feedback }) => feedback)).toEqual(['ox', 'ox', 'ox', 'xx']);
  });

  it('counts a right guess on the last turn as a win', async () => {
    const { path } = await app.play({ secret: '3632', maxGuesses: 2 }, '1122');
    expect((await app.post(`${path}/guesses`, { guess: 3632 })).body).toEqual({
      turn: 2,
      guess: '3632',
      black: 4,
      white: 0,
      feedback: 'oooo',
      status: 'won',
      guessesLeft: 0,
      secret: '3632',
    });
  });

  it.each([
    ['won', ['3632']],
    ['lost', ['1111', '2222']],
    ['resigned', ['1111']],
  ])('takes no move once the game is %s', async (status, guesses) => {
    const { path } = await app.play({ secret: '3632', maxGuesses: 2 }, ...guesses);
    if (status === 'resigned') await app.post(`${path}/resign`);
    expectProblem(await app.post(`${path}/guesses`, { guess: '3632' }), 'game-over', status);
    expectProblem(await app.post(`${path}/resign`), 'game-over');
    expectProblem(await app.post(`${path}/hints`), 'game-over');
    const { body } = await app.get(path);
    expect(body).toMatchObject({ status, secret: '3632', finishedAt: expect.any(String), hintsUsed: 0 });
    expect(body.guesses.map(({ guess }) => guess)).toEqual(guesses);
    expect((await app.get(`${path}/guesses`)).body).toEqual({ items: body.guesses });
  });

  it('charges no turn for a refused guess', async () => {
    const { path } = await app.play({ repeats: false });
    for (const guess of ['123', '1239', '1123', null, true, { peg: 1 }]) {
      expectProblem(await app.post(`${path}/guesses`, { guess }), 'invalid-code', '', '/guess');
    }
    expect((await app.get(path)).body.guessesLeft).toBe(10);
  });

  it('gives fifty simultaneous guesses exactly the turns that there are', async () => {
    const { path } = await app.play({ secret: '6666' });
    const guesses = naiveCodes({ pegs: 4, colors: 6, repeats: true }).slice(0, 50);
    const answers = await Promise.all(guesses.map((guess) => app.post(`${path}/guesses`, { guess })));
    const played = answers.filter(({ status }) => status === 201).map(({ body }) => body);
    played.sort((a, b) => a.turn - b.turn);

    expect(played.map(({ turn }) => turn)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
    expect(answers.filter(({ body }) => body.type === '/problems/game-over')).toHaveLength(40);
    expect(played).toMatchObject((await app.get(path)).body.guesses);
    for (const { guess, feedback } of played) expect(feedback).toBe(naiveScore('6666', guess));
  });
});

describe('a guess with a turn', () => {
  it('is played once however often it is sent, and answered the same after the end', async () => {
    const { path } = await app.play({ secret: '3632' });
    const send = () => app.post(`${path}/guesses`, { guess: '1122', turn: 1 });
    const answers = await Promise.all([send(), send(), send()]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 201]);

    await app.post(`${path}/guesses`, { guess: '3632', turn: 2 });
    expect(await send()).toMatchObject({ status: 200, text: answers[0].text });
    const last = await app.post(`${path}/guesses`, { guess: '3 6 3 2', turn: 2 });
    expect(last).toMatchObject({ status: 200, body: { turn: 2, status: 'won', secret: '3632' } });
  });

  it('is refused on a turn that is taken or has not come', async () => {
    const { path } = await app.play({ secret: '3632' }, '1122');
    const send = (turn) => app.post(`${path}/guesses`, { guess: '1344', turn });
    expectProblem(await send(1), 'turn-conflict', 'holds another guess, 1122. The next turn is 2');
    expectProblem(await send(99), 'turn-conflict', 'has not come yet');
  });
});

describe('a challenge', () => {
  it('gives each friend a game of their own with the same secret and rules', async () => {
    const rules = { pegs: 5, colors: 8, repeats: false, maxGuesses: 3 };
    const original = await app.play({ ...rules, secret: '18273' }, '12345');
    const { challenge } = original;
    const friend = await app.play({ challenge: ` ${challenge}\n` }, '18273');
    expect(friend).toMatchObject({ ...rules, mode: 'custom', challenge, status: 'won', guessesLeft: 2 });
    expect((await app.get(original.path)).body).toMatchObject({ status: 'playing', guessesLeft: 2 });
  });

  it('opens no game, and no id is a challenge', async () => {
    const { id, challenge } = await app.play({ secret: '1234' });
    expectProblem(await app.get(`/games/${challenge}`), 'not-found');
    expectProblem(await app.post('/games', { challenge: id }), 'not-found');
  });
});

it('deletes a game', async () => {
  const { path } = await app.play({}, '1122');
  expect((await app.delete(path)).status).toBe(204);
  expectProblem(await app.get(path), 'not-found');
  expectProblem(await app.delete(path), 'not-found');
});

it.each([
  ['1234', '1111', 'o'],
  ['1122', '2211', 'xxxx'],
  ['1134', '2211', 'xx'],
  ['5512', '1122', 'ox'],
  ['1211', '3441', 'o'],
  ['0022', '0241', 'ox'],
])('scores %s against %s as %s, with a mark for each peg', async (secret, guess, feedback) => {
  const { body } = await app.post('/score', { colors: 10, secret, guess });
  expect(body.feedback).toBe(feedback);
  const paired = body.marks.map(
    ({ secretPosition }, peg) => secretPosition && secret[secretPosition - 1] === guess[peg],
  );
  expect(paired.filter(Boolean)).toHaveLength(feedback.length);
});
