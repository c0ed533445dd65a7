import { existsSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { CLASSIC, MastermindError, SUPER } from '../../src/core/index.js';
import { type RunOptions, SolverPool, type Task } from '../../src/solver/pool/index.js';
import { temporaryFile } from '../store/databases.js';
import { emptyDatabase } from '../store/samples.js';

const UNAVAILABLE = { refusal: { kind: 'unavailable' } };

/** A pool of one thread a lane, whose calls say which thread ran them and how many it had run. */
async function setUp(worker = 'held-worker.js') {
  const hold = await emptyDatabase(temporaryFile);
  const pool = new SolverPool({ threads: 1, filename: fileURLToPath(new URL(worker, import.meta.url)) });
  onTestFinished(() => pool.close());
  let seed = 0;
  function run(task: Task, fields: object = {}, options?: RunOptions) {
    const answer = pool.run(task, { board: CLASSIC, seed: seed++, ...fields }, options);
    answer.catch(() => {});
    return answer as unknown as Promise<{ threadId: number; count: number }>;
  }
  return {
    pool,
    run,
    hold,
    started: () => vi.waitUntil(() => existsSync(`${hold}.started`), { timeout: 60_000, interval: 5 }),
    release: () => writeFileSync(hold, ''),
  };
}

test('short calls are answered while an evaluation and a large search run', async () => {
  const { run, hold, release } = await setUp();
  const long = [run('evaluate', { hold }), run('nextGuess', { board: SUPER, hold })];
  run('nextGuess', { board: { pegs: 10, colors: 2, repeats: true }, hold });
  await run('nextGuess');
  await run('findCandidates', { board: SUPER });
  expect(await run('evade', { board: SUPER })).toMatchObject({ count: 3 });
  release();
  expect(await Promise.all(long)).toMatchObject([{ count: 1 }, { count: 1 }]);
});

test('a small review, or another client, does not wait for a whole line of searches', async () => {
  const { run, hold, release } = await setUp();
  for (let call = 0; call < 10; call++) run('nextGuess', { board: SUPER, hold }, { client: 'greedy' });
  const others = [
    run('review', {}, { client: 'greedy' }),
    run('nextGuess', { board: SUPER }, { client: 'ada' }),
  ];
  release();
  expect(await Promise.all(others)).toMatchObject([{ count: 3 }, { count: 4 }]);
});

test('a full queue refuses only its own kind of call, and only until there is room', async () => {
  const { pool, run, hold, release } = await setUp();
  const queued = Array.from({ length: 16 }, () => run('evaluate', { hold }));
  await expect(run('evaluate')).rejects.toMatchObject(UNAVAILABLE);
  expect(Object.fromEntries(pool.load())).toMatchObject({ evaluation: 16, quick: 0 });
  await run('nextGuess');
  release();
  await Promise.all(queued);
  expect(await run('evaluate')).toMatchObject({ count: 17 });
});

test('huge trees fill the queue sooner', async () => {
  const { run, hold } = await setUp();
  const tree = 'x'.repeat(9_000_000);
  run('evaluate', { hold, tree });
  run('evaluate', { hold, tree });
  await expect(run('evaluate')).rejects.toMatchObject(UNAVAILABLE);
});

test('one client gets half the queue', async () => {
  const { run, hold, release } = await setUp();
  const queued = Array.from({ length: 8 }, () => run('evaluate', { hold }, { client: 'greedy' }));
  await expect(run('evaluate', {}, { client: 'greedy' })).rejects.toMatchObject({
    message: expect.stringContaining('your share'),
    refusal: { kind: 'rate-limited' },
  });
  queued.push(run('evaluate', {}, { client: 'ada' }));
  release();
  await Promise.all(queued);
  expect(await run('evaluate', {}, { client: 'greedy' })).toMatchObject({ count: 10 });
});

test('the same call is done once, even if it is asked for twice at once', async () => {
  const { run } = await setUp();
  const answers = await Promise.all([run('nextGuess', { seed: 7 }), run('nextGuess', { seed: 7 })]);
  answers.push(await run('nextGuess', { seed: 7 }), await run('findCandidates', { seed: 7 }));
  expect(answers.map(({ count }) => count)).toEqual([1, 1, 1, 2]);
});

test('the cache forgets its oldest answers', async () => {
  const { run } = await setUp();
  const padding = 'x'.repeat(1_000_000);
  for (let seed = 0; seed < 20; seed++) await run('nextGuess', { seed, padding });
  expect(await run('nextGuess', { seed: 19, padding })).toMatchObject({ count: 20 });
  expect(await run('nextGuess', { seed: 0, padding })).toMatchObject({ count: 21 });
});

test('a waiting call whose client has gone is never run', async () => {
  const { run, hold, release } = await setUp();
  const client = new AbortController();
  run('nextGuess', { hold });
  const dropped = run('nextGuess', {}, { signal: client.signal });
  client.abort();
  await expect(dropped).rejects.toMatchObject({ name: 'AbortError' });
  release();
  expect(await run('nextGuess')).toMatchObject({ count: 2 });
});

test('a running call whose client has gone loses its thread', async () => {
  const { run, hold, started } = await setUp();
  const client = new AbortController();
  const dropped = run('evaluate', { hold }, { signal: client.signal });
  const next = run('evaluate');
  await started();
  client.abort();
  await expect(dropped).rejects.toMatchObject({ name: 'AbortError' });
  expect(await next).toMatchObject({ count: 1 });
});

test.each(['nextGuess', 'evaluate'] as const)('a thread that dies in %s is replaced', async (task) => {
  const { run } = await setUp();
  const [before, fatal, after] = [run(task), run(task, { crash: true }), run(task)];
  await expect(fatal).rejects.toMatchObject(UNAVAILABLE);
  expect((await after).threadId).not.toBe((await before).threadId);
});

test('a thread that cannot start leaves nobody waiting', async () => {
  const { run } = await setUp('no-such-worker.js');
  for (const task of ['nextGuess', 'nextGuess', 'evaluate', 'evaluate'] as const) {
    await expect(run(task)).rejects.toMatchObject(UNAVAILABLE);
  }
});

test('a bug in a task is passed on as it is', async () => {
  const { run } = await setUp();
  await expect(run('nextGuess', { bug: 'Oops' })).rejects.toEqual(new TypeError('Oops'));
});

test('closing refuses the calls that run and those that wait', async () => {
  const { pool, run, hold, started } = await setUp();
  const calls = [run('evaluate', { hold }), run('evaluate')];
  await started();
  await pool.close();
  for (const call of calls) await expect(call).rejects.toMatchObject(UNAVAILABLE);
});

test("the real solver's answers and refusals cross from its threads, and from the cache", async () => {
  const pool = new SolverPool({ threads: 1 });
  onTestFinished(() => pool.close());
  const history = ['1111', '1111'].map((guess, black) => ({ guess, black, white: 0 }));
  for (const _ of ['cold', 'warm']) {
    expect(await pool.run('nextGuess', { board: CLASSIC, strategy: 'knuth' })).toMatchObject({
      guess: '1122',
    });
    const error = await pool.run('nextGuess', { board: CLASSIC, history }).catch((error) => error);
    expect(error).toBeInstanceOf(MastermindError);
    expect(error.refusal).toMatchObject({ kind: 'contradictory-feedback', turn: 2 });
  }
});
