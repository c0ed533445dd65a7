import { describe, expect, it, vi } from 'vitest';
import { naiveCodes, naiveScore } from '../naive.js';
import { naiveChances } from '../solver/positions.js';
import { expectProblem, useApp } from '../support/app.js';

const app = useApp();
const CLASSIC = { pegs: 4, colors: 6, repeats: true };
const fitting = (history) =>
  naiveCodes(CLASSIC).filter((code) =>
    history.every(({ guess, feedback }) => naiveScore(code, guess) === feedback),
  );

describe('the next guess', () => {
  it('is the proven best one unless asked otherwise', async () => {
    const { body } = await app.post('/solver/next');
    expect(body).toMatchObject({ turn: 1, guess: '1123', strategy: 'best', exact: true, worstCase: 5 });
    expect(body.expectedGuesses).toBeCloseTo(5626 / 1296, 10);
  });

  it('obeys opening, consistentOnly and seed', async () => {
    const next = async (request) => (await app.post('/solver/next', request)).body;
    expect((await next({ opening: [6, 5, 4, 3] })).guess).toBe('6543');
    const history = '1122:o,1344:x,3526:oxx';
    expect((await next({ strategy: 'knuth', history })).consistent).toBe(false);
    expect((await next({ strategy: 'knuth', history, consistentOnly: true })).consistent).toBe(true);
    const drawn = await Promise.all([1, 2, 3].map((seed) => next({ strategy: 'random-consistent', seed })));
    expect(new Set(drawn.map(({ guess }) => guess)).size).toBeGreaterThan(1);
  });

  it('stops at all black', async () => {
    const { body } = await app.post('/solver/next', { history: '1122:o,3632:oooo' });
    expect(body).toMatchObject({ status: 'solved', turn: 2, guess: '3632', candidates: 1 });
    const goingOn = await app.post('/solver/next', { history: '3632:oooo,1122:o' });
    expectProblem(goingOn, 'invalid-request', 'no turn may follow', '/history/1');
  });

  it('takes the answers to guesses as a history', async () => {
    const { path } = await app.play({ secret: '3632' });
    const history = [];
    for (const guess of ['1122', '3632']) history.push((await app.post(`${path}/guesses`, { guess })).body);
    expect((await app.post('/solver/next', { history })).body.status).toBe('solved');
  });
});

it.each(['next', 'candidates', 'review'])('/solver/%s says which feedback is the slip', async (route) => {
  const history = [
    { guess: '1122', feedback: '' },
    { guess: '3344', feedback: '' },
    { guess: '5566', feedback: 'o' },
  ];
  const response = await app.post(`/solver/${route}`, { history });
  expectProblem(response, 'contradictory-feedback');

  const suspects = history.map(({ guess }, index) => {
    const answers = fitting(history.toSpliced(index, 1)).map((code) => naiveScore(code, guess));
    return {
      turn: index + 1,
      feedback: [...new Set(answers)].filter((each) => each !== 'oooo' || index === 2).sort(),
    };
  });
  expect(response.body).toMatchObject({ turn: 3, suspectsComplete: true });
  expect(response.body.suspects.map((each) => ({ ...each, feedback: each.feedback.toSorted() }))).toEqual(
    suspects,
  );
});

it('counts and lists the candidates', async () => {
  const history = [{ guess: '1122', feedback: 'ox' }];
  const all = await app.post('/solver/candidates', { history, limit: 1000 });
  expect(all.body).toEqual({
    candidates: 208,
    examples: fitting(history),
    chances: naiveChances(CLASSIC, fitting(history)),
  });
  expect((await app.post('/solver/candidates', { history, offset: 200 })).body.examples).toEqual(
    fitting(history).slice(200),
  );
  expect((await app.post('/solver/candidates', { history })).body.examples).toHaveLength(20);
});

it('lists only codes without repeats where guesses may have them', async () => {
  const rules = { pegs: 4, colors: 8, repeats: false };
  const { body } = await app.post('/solver/candidates', {
    ...rules,
    repeatsInGuesses: true,
    history: '1122:ox',
    limit: 1000,
  });
  expect(body.examples).toEqual(naiveCodes(rules).filter((code) => naiveScore(code, '1122') === 'ox'));
});

it("gives a game's hint and review its rows, as the solver's routes take them", async () => {
  const { path } = await app.play({ secret: '2516', maxGuesses: 4 }, '1122', '3344', '5612');
  const history = (await app.get(path)).body.guesses;
  const { body: probe } = await app.post('/solver/next', { history });
  const { body: hint } = await app.post(`${path}/hints`);
  expect(probe).toMatchObject({ consistent: false });
  expect(probe).not.toHaveProperty('winChance');
  expect(hint).toMatchObject({ consistent: true, exact: true, winChance: 1 / fitting(history).length });
  expect((await app.post('/solver/next', { history, guessesLeft: 1 })).body).toEqual(hint);

  history.push((await app.post(`${path}/guesses`, { guess: probe.guess })).body);
  const { body: review } = await app.get(`${path}/review`);
  expect(review.turns[3]).toMatchObject({
    grade: 'blunder',
    winChance: 0,
    bestWinChance: hint.winChance,
    bestGuess: hint.guess,
    bestConsistent: true,
  });
  expect((await app.post('/solver/review', { history, maxGuesses: 4 })).body).toEqual(review);
});

describe('an evaluation', () => {
  const evaluate = (request) => app.post('/solver/evaluations', request);

  it('plays every listed strategy', async () => {
    const { items } = (await app.get('/solver/strategies')).body;
    expect(items).toHaveLength(8);
    for (const { name } of items) {
      const { body } = await evaluate({ pegs: 3, colors: 4, strategy: name });
      expect(body.secrets).toBe(64);
      expect(body.totalGuesses).toBeGreaterThanOrEqual(206);
    }
  });

  it('takes back the tree that it gave, and finds a gap in it', async () => {
    const { tree, ...totals } = (await evaluate({ strategy: 'knuth', includeTree: true })).body;
    expect(totals.totalGuesses).toBe(5801);
    // Indented, it is far over the limit of other bodies.
    expect((await evaluate(JSON.stringify({ tree }, null, 4))).body).toEqual(totals);

    delete tree.next.xxxx;
    const response = await evaluate({ tree });
    expectProblem(response, 'incomplete-tree');
    expect(response.body).toMatchObject({ secret: '2211', path: [{ guess: '1122', feedback: 'xxxx' }] });
  });

  it.each([
    [{ tree: { guess: '1122' }, strategy: 'knuth' }, 'invalid-request', 'without strategy', '/strategy'],
    [{ tree: { guess: '1122', next: { o: { guess: '99' } } } }, 'invalid-code', '', '/tree/next/o/guess'],
    [{ opening: '1127' }, 'invalid-code', '', '/opening'],
    [{ pegs: 6 }, 'too-large'],
  ])('refuses %j', async (request, ...problem) => {
    expectProblem(await evaluate(request), ...problem);
  });

  it('is dropped when its client goes, and is no fault of the server', async () => {
    const run = vi.spyOn(app.solver, 'run');
    const leaving = new AbortController();
    const body = JSON.stringify({ pegs: 5, colors: 8, strategy: 'entropy', opening: '11111' });
    const asked = fetch(`${app.url}/solver/evaluations`, { method: 'POST', body, signal: leaving.signal });
    await vi.waitUntil(() => run.mock.calls.length > 0, { interval: 1, timeout: 60_000 });
    leaving.abort();

    await expect(asked).rejects.toThrow();
    await expect(run.mock.results[0].value).rejects.toHaveProperty('name', 'AbortError');
    expect((await app.post('/solver/candidates')).body.candidates).toBe(1296);
    expect(app.log.join()).not.toContain('"level":"error"');
  });
});

describe('an analysis', () => {
  it("ranks the best guesses, and weighs the caller's in their order", async () => {
    const request = { history: '1123:ooo', limit: 2, guesses: [[1, 2, 2, 3], 1245], guessesLeft: 3 };
    const { body } = await app.post('/solver/analysis', request);
    expect(body).toMatchObject({
      candidates: 20,
      exact: true,
      best: [{}, {}],
      guesses: [
        { guess: '1223', totalGuesses: 63, consistent: true },
        { guess: '1245', totalGuesses: 56, consistent: false, loss: 0 },
      ],
    });
  });

  it("answers in the request's names", async () => {
    const request = { palette: 'RGBYOP', marks: '+-', history: 'RRGB +++', guesses: ['RGGB'] };
    const { best, guesses } = (await app.post('/solver/analysis', request)).body;
    expect(best[0].guess).toBe('RGYO');
    expect(guesses[0].parts.at(-1)).toMatchObject({ feedback: '++++', examples: ['RGGB'] });
  });

  it.each([
    [{ guesses: ['1122', '112'] }, 'invalid-code', '/guesses/1', 'Got 3 pegs'],
    [{ guesses: '1122' }, 'invalid-request', '/guesses', 'a list of up to 10'],
    [{ guesses: Array(11).fill('1122') }, 'invalid-request', '/guesses', 'a list of up to 10, not 11'],
  ])('refuses %j', async (request, kind, pointer, cause) => {
    expectProblem(await app.post('/solver/analysis', request), kind, cause, pointer);
  });
});
