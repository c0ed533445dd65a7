import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { mastermind, newHome, scratchFolder, start } from '../../cli/command.js';
import { idIn, rowsOf, sharedServer, standIn } from '../../cli/games.js';

const server = sharedServer();
const play = (flags, input) => mastermind(['play', ...server(), ...flags], { input });

describe('play', () => {
  test('a won game: the rules, a row a guess, the guesses left, and the review', async () => {
    const { status, stdout, stderr } = await play(['--secret', '3632'], '1122\n1 3 4 4\r\n\n1122\r\n3632');
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(stdout).toMatch(
      /^.*4 pegs from 1 to 6.*\no = .*x = .*\n.*hint, codes.*\n +1 {2}1122 {2}o +9 guesses left\n/,
    );
    const [game, review] = stdout.split('Review');
    expect(rowsOf(game)).toEqual(['1  1122  o', '2  1344  x', '3  1122  o', '4  3632  oooo']);
    expect(game).toContain('You won in 4 guesses');
    expect(game.match(/That repeats.*/g)).toEqual(['That repeats guess 1, so it tells nothing new.']);
    expect(review).toMatch(/^ +3 +1122 +o +44 +blunder +1\.00 +0\.00 +\d{4} +1, 2$/m);
  });

  test('a mistyped guess is explained, and costs no turn', async () => {
    const { stdout } = await play(['--secret', '1234', '--max-guesses', '1'], '123\n1274\nhnit\n1234\n');
    expect(stdout).toMatch(/Got 3 pegs.*\n"7" at position 3.*\n.*\nYou can also type hint/);
    expect(stdout).toContain('You won in 1 guess.');
  });

  test('a hint names a guess, and resign shows the secret', async () => {
    const { stdout } = await play(['--secret', '6655'], 'Hint\nresign\n');
    expect(stdout).toMatch(
      /Try 1123 {2}\(1,296 codes left, sure to win\)\n\nYou resigned\. The secret was 6655\./,
    );
  });

  test('codes lists what still fits, unless the game is without hints', async () => {
    const input = '1122\n1344\n3526\ncodes\nhint';
    expect((await play(['--secret', '3632'], input)).stdout).toMatch(/7 codes fit:\n.*3632.*Try \d{4}/s);
    const { stdout } = await play(['--secret', '3632', '--no-hints'], input);
    expect(stdout).toContain('Or type resign or quit.');
    expect(stdout).toMatch(/left\n(?:This game is played without hints.\n){2}To go on later/);
  });

  test('a lost game shows the secret, and is no failure', async () => {
    const { status, stdout } = await play(['--secret', '1234', '--max-guesses', '1'], '5555\n1234\n');
    expect(stdout).toMatch(/1 {2}5555 {2}-\n\nYou lost.*The secret was 1234/);
    expect(status).toBe(0);
  });
});

describe('play with no server', () => {
  test("keeps the game in the user's data folder through Ctrl-C, and resumes it", async () => {
    const [cwd, home] = [scratchFolder(), scratchFolder()];
    const env = { ...newHome(home), DATABASE_URL: undefined, PORT: 'unused' };
    const first = start(['play', '--secret', '6543'], { cwd, env });
    first.type('1234');
    await first.next(/9 guesses left/);
    first.child.kill('SIGINT');
    const { status, stdout, stderr } = await first.ended;
    expect({ status, stderr }).toEqual({ status: 130, stderr: '' });
    expect(stdout).not.toMatch(/\b6543\b/);

    const second = await mastermind(['play', '--resume', idIn(stdout)], { cwd, env, input: '6543\n' });
    expect(second.stdout).toMatch(/1 {2}1234 {2}xx.*You won in 2 guesses/s);
    expect(readdirSync(cwd)).toEqual([]);
    expect(readdirSync(home, { recursive: true }).join()).toContain('mastermind.db');
  });
});

test('an unreachable server is one line', async () => {
  const { listener, address } = await standIn(() => {});
  await once(listener.close(), 'close');
  expect(await mastermind(['play', '--server', address])).toEqual({
    status: 1,
    stdout: '',
    stderr: `mastermind: Cannot reach http://${address} (ECONNREFUSED). Is the server running?\n`,
  });
});

test('play takes a palette and marks, from a UTF-16 pipe too, and resumes with them', async () => {
  const flags = ['--palette', 'RGBYOP', '--marks', 'RW', '--secret', 'BPBG', ...server()];
  const { stdout } = await mastermind(['play', ...flags], {
    input: Buffer.from('\ufeffrrgg \r\n', 'utf16le'),
  });
  expect(stdout).toMatch(/^ +1 {2}RRGG {2}R +9 guesses left$/m);
  expect(stdout).toContain('--palette R,G,B,Y,O,P --marks RW --resume');
});

test('hard mode explains a guess that is ruled out, and it costs no turn', async () => {
  const flags = ['--consistent-only', '--palette', 'RGBYOP', '--secret', 'BPBG', ...server()];
  const { stdout } = await mastermind(['play', ...flags], { input: 'RRGG\nBYOP\nBPBG' });
  expect(stdout).toContain('Turn 1 rules out BYOP');
  expect(stdout).toContain('You won in 2 guesses');
});

test('--repeats-in-guesses frees the guesses, and not the secret', async () => {
  const rules = ['--no-repeats', '--repeats-in-guesses'];
  const { stdout } = await mastermind(['play', ...rules, '--secret', '1234', ...server()], { input: '1122' });
  expect(rowsOf(stdout)).toEqual(['1  1122  ox']);
  expect((await mastermind(['score', '1234', '1122', ...rules])).stdout).toBe('ox\n');
  expect((await mastermind(['score', '1122', '1234', ...rules])).stderr).toContain('no repeats in a secret');
});

test('the review says where a grade goes by the chance to win', async () => {
  const flags = ['--secret', '3632', '--max-guesses', '2', ...server()];
  const { stdout } = await mastermind(['play', ...flags], { input: '1122\n1122' });
  expect(stdout).toContain('Turn 2 is graded by the chance to win in time: 0%, of a possible <1%.');
});
