import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { STRATEGIES } from '../../src/solver/strategies.js';
import { mastermind } from './command.js';

const example = (file) => fileURLToPath(new URL(`../../examples/${file}`, import.meta.url));
const JAVASCRIPT_BOT = `node "${example('bot.mjs')}"`;
const SMALL = ['--pegs', '3', '--colors', '4'];

async function evaluations(...flags) {
  const { status, stdout, stderr } = await mastermind(['arena', '--json', '--timeout', '100', ...flags]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}

describe('arena', () => {
  test('compares every built-in strategy when given none', async () => {
    const results = await evaluations(...SMALL);
    expect(results.map(({ name }) => name)).toEqual(STRATEGIES);
    expect(results[STRATEGIES.indexOf('optimal')]).toMatchObject({ secrets: 64, totalGuesses: 206 });
  });

  test('ranks them in a table, with the distance from the optimum and a histogram', async () => {
    const { stdout } = await mastermind(['arena', '--strategy', 'first-consistent', '--strategy', 'knuth']);
    expect(stdout).toMatch(/^4×6, all 1,296 secrets\. The proven optimum is 5625 guesses\./);
    expect(stdout).toMatch(
      /^knuth +5801 +4\.4761 +5 +\+176( +\d{4}){3}\nfirst-consistent +7471 +5\.7647 +9 +\+1846/m,
    );
    expect(stdout).toMatch(/^first-consistent +1 +4 +25 +108 +305 +602 +196 +49 +6 +▁▁▁▂▅█▃▁▁$/m);
  });

  test('passes on the opening and --consistent-only', async () => {
    const [free] = await evaluations(
      '--strategy',
      'knuth',
      '--opening',
      '1 1 1 1',
      '--no-book',
      '--threads',
      '1',
    );
    expect(free.totalGuesses).toBeGreaterThan(5801);
    const [consistent] = await evaluations('--strategy', 'optimal', '--consistent-only');
    expect(consistent.totalGuesses).toBe(5660);
  });

  test('gives bots and strategies the same sample, drawn by the seed', async () => {
    const sample = (seed) =>
      evaluations(
        '--bot',
        JAVASCRIPT_BOT,
        '--strategy',
        'first-consistent',
        '--sample',
        '30',
        '--seed',
        seed,
      );
    const [bot, strategy] = await sample('1');
    expect(bot).toEqual({ ...strategy, name: JAVASCRIPT_BOT, secrets: 30 });
    expect((await sample('2'))[0].hardest).not.toEqual(bot.hardest);
  });

  test('asks for a sample where the board is too large for a bot', async () => {
    const { status, stderr } = await mastermind(['arena', '--bot', 'true', '--pegs', '10', '--colors', '12']);
    expect(status).toBe(2);
    expect(stderr).toContain('--sample');
  });

  test('fails when a strategy that was asked for cannot play the board', async () => {
    const huge = ['--pegs', '10', '--colors', '12', '--sample', '1'];
    const { status, stderr } = await mastermind(['arena', '--strategy', 'knuth', ...huge]);
    expect(status).toBe(1);
    expect(stderr).toContain('knuth failed.');
  });
});

describe('the example bots', () => {
  test('JavaScript plays first-consistent against every classic secret', async () => {
    const [bot] = await evaluations('--bot', JAVASCRIPT_BOT, '--strategy', 'knuth');
    expect(bot).toMatchObject({ totalGuesses: 7471, solvedIn: [1, 4, 25, 108, 305, 602, 196, 49, 6] });
  });

  test('Python beats it, without repeats too', async () => {
    const python = `python3 "${example('bot.py')}"`;
    const [bot, lowest] = await evaluations(
      '--bot',
      python,
      '--strategy',
      'first-consistent',
      '--no-repeats',
    );
    expect(bot.secrets).toBe(360);
    expect(bot.totalGuesses).toBeLessThan(lowest.totalGuesses);
  });
});
