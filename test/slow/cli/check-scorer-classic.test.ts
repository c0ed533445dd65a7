import { expect, test } from 'vitest';
import { mastermind } from '../../cli/command.js';
import { rightScore, scorerOf, simplestPair, USUAL_MISTAKES } from '../../cli/scorers.js';

test('check-scorer passes a right scorer on every classic pair', async () => {
  expect(await mastermind(['check-scorer', scorerOf(rightScore), '--timeout', '500'])).toEqual({
    status: 0,
    stdout: 'Right on all 1,679,616 pairs.\n',
    stderr: '',
  });
});

test.each(USUAL_MISTAKES)(
  'check-scorer sees on the classic board that %s',
  async (cause, score, simplest) => {
    const { status, stdout } = await mastermind(['check-scorer', scorerOf(score), '--timeout', '500']);
    expect(status).toBe(1);
    expect(simplestPair(stdout)).toEqual(simplest);
    expect(stdout.match(/Likely cause: [^.]*/g)).toEqual([`Likely cause: ${cause}`]);
  },
);
