import { describe, expect, test } from 'vitest';
import { STRATEGIES } from '../../../src/solver/strategies.js';
import { evaluations, JAVASCRIPT_BOT, PYTHON_BOT } from '../../cli/arena.js';
import { mastermind } from '../../cli/command.js';

const SMALL = ['--pegs', '3', '--colors', '4'];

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

  test('plays a bot in its own colors and marks', async () => {
    const bot = 'read l; echo RRG; read l; [ "$l" = "+-" ] && echo RGB; read l';
    const flags = ['--palette', 'RGB', '--marks', '+-', '--pegs', '3', '--secret', 'RGB', '--json'];
    const { stdout } = await mastermind(['arena', '--bot', bot, ...flags]);
    expect(JSON.parse(stdout)).toMatchObject([{ totalGuesses: 2, hardest: ['RGB'] }]);
  });

  test('lets guesses repeat under --repeats-in-guesses', async () => {
    const rules = [
      ...SMALL,
      '--no-repeats',
      '--repeats-in-guesses',
      '--strategy',
      'knuth',
      '--opening',
      '112',
    ];
    const bot = `while read l; do case $l in new*) echo 112;; ooo) ;; *) echo 123;; esac; done`;
    expect(await evaluations(...rules)).toMatchObject([{ secrets: 24 }]);
    const { stdout } = await mastermind(['arena', ...rules, '--bot', bot, '--secret', '123', '--json']);
    expect(JSON.parse(stdout)[0]).toMatchObject({ name: bot, totalGuesses: 2 });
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

test('the example bots find every secret', async () => {
  const bots = ['--bot', JAVASCRIPT_BOT, '--bot', PYTHON_BOT];
  const [javascript, python, lowest] = await evaluations(...bots, '--strategy', 'first-consistent', ...SMALL);
  expect(javascript).toEqual({ ...lowest, name: JAVASCRIPT_BOT });
  expect(python.secrets).toBe(64);
  expect(python.totalGuesses).toBeLessThan(lowest.totalGuesses);
});
