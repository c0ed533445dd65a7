import { describe, expect, test } from 'vitest';
import { evaluations, JAVASCRIPT_BOT, PYTHON_BOT } from '../../cli/arena.js';
import { mastermind } from '../../cli/command.js';

describe('mastermind arena', () => {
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

  test('plays the example bots against every classic secret', async () => {
    const [javascript, python] = await evaluations('--bot', JAVASCRIPT_BOT, '--bot', PYTHON_BOT);
    expect(javascript).toMatchObject({ totalGuesses: 7471, solvedIn: [1, 4, 25, 108, 305, 602, 196, 49, 6] });
    expect(python).toMatchObject({ totalGuesses: 5701, worstCase: 7 });
  });

  test('tells bots when repeats are off', async () => {
    const results = await evaluations(
      '--bot',
      JAVASCRIPT_BOT,
      '--bot',
      PYTHON_BOT,
      '--no-repeats',
      '--strategy',
      'knuth',
    );
    expect(results.map(({ secrets }) => secrets)).toEqual([360, 360, 360]);
  });

  test('keeps the result of a bot that stays on after its input ends', async () => {
    const [bot] = await evaluations(
      '--bot',
      `${JAVASCRIPT_BOT}; sleep 6000`,
      '--pegs',
      '2',
      '--strategy',
      'knuth',
    );
    expect(bot.secrets).toBe(36);
  });

  test('leaves out the strategies that a board is too large for', async () => {
    const { status, stdout, stderr } = await mastermind([
      'arena',
      '--pegs',
      '7',
      '--colors',
      '10',
      '--sample',
      '1',
    ]);
    expect(stdout).toMatch(/^7×10, a sample of 1 secret\.\n.*^best /ms);
    expect(stderr).toContain('too large for optimal, knuth, expected-size, entropy, most-parts.');
    expect(status).toBe(0);
  });
});
