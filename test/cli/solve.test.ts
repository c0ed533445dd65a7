import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { naiveScore } from '../naive.js';
import { mastermind, scratchFolder, start } from './command.js';
import { sharedServer } from './games.js';

const server = sharedServer();

/** Knuth's own example is the secret 3632: he plays 1122, 1344, 3526, 1462, 3632. */
async function knuth(...lines) {
  const { status, stdout, stderr } = await mastermind(['solve', ...server(), '--strategy', 'knuth'], {
    input: lines.join('\r\n'),
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout;
}
const guessesIn = (stdout) => Array.from(stdout.matchAll(/^Guess \d+: (\d+)/gm), (match) => match[1]);

describe('solve', () => {
  test('breaks a code with no server running, and leaves no file', async () => {
    const cwd = scratchFolder();
    const { next, type, ended } = start(['solve'], {
      cwd,
      env: { DATABASE_URL: undefined, XDG_DATA_HOME: cwd },
    });
    for (let guess = ''; guess !== '6251'; ) {
      [, guess] = await next(/Guess \d: (\d{4})/);
      type(naiveScore('6251', guess) || '-');
    }
    const { status, stdout } = await ended;
    expect(stdout).toMatch(/Solved in [1-5] guesses: your code is 6251\.\n$/);
    expect(status).toBe(0);
    expect(readdirSync(cwd)).toEqual([]);
  });

  test('takes every form of feedback, counts the codes left and names a probe', async () => {
    const stdout = await knuth('1,0', 'W', '1b2w', 'x o', '4 0');
    expect(guessesIn(stdout)).toEqual(['1122', '1344', '3526', '1462', '3632']);
    expect(stdout).toContain('Guess 1: 1122  (1,296 codes left)');
    expect(stdout).toMatch(/Guess 4: 1462 {2}\(7 codes left\)\nThat is a probe/);
    expect(stdout).toContain('Solved in 5 guesses: your code is 3632.');
  });

  test('explains an answer that it cannot take, and asks again', async () => {
    const stdout = await knuth('ooox', '21', 'undo', 'mend 3 o', 'o');
    expect(stdout).toMatch(/impossible.*\n.*ambiguous.*\nThere is no answer to take back.*\nName a turn/);
    expect(guessesIn(stdout)).toEqual(['1122', '1344']);
  });

  test('undo takes back an answer', async () => {
    const stdout = await knuth('', 'undo', 'o', 'quit', 'x');
    expect(guessesIn(stdout)).toEqual(['1122', '3345', '1122', '1344']);
  });

  describe('on a contradiction', () => {
    const SLIP_AT_TURN_4 = ['o', 'x', 'oxx', 'xxxx'];

    test('names the suspects, and goes on once one is mended', async () => {
      const stdout = await knuth(...SLIP_AT_TURN_4, 'mend 4 ox', 'oooo');
      expect(stdout).toMatch(/No code fits.*\n(.*\n){3} +4 {2}1462 {2}xxxx {2}<- could have been .*\box\b/);
      expect(stdout).toContain('your code is 3632');
    });

    test('takes the secret, and shows the turn that was misjudged and why', async () => {
      const stdout = await knuth(...SLIP_AT_TURN_4, '3632', 'oooo');
      expect(stdout.match(/^Turn \d.*/gm)).toEqual(['Turn 4: against 3632, 1462 earns ox, not xxxx.']);
      expect(stdout).toContain('6 in place 3  x  the secret has 6 in place 2');
      expect(stdout).toContain('your code is 3632');
    });

    test('ends if the misjudged turn had won', async () => {
      expect(await knuth(...SLIP_AT_TURN_4, 'secret 1344')).toContain(
        'Solved in 2 guesses: your code is 1344.',
      );
    });
  });
});
