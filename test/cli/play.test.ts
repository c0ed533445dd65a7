import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { mastermind, scratchFolder, start } from './command.js';
import { sharedServer } from './server.js';

const server = sharedServer();
const play = (flags, input) => mastermind(['play', ...server(), ...flags], { input });
const rowsOf = (stdout) => stdout.match(/^ +\d+ {2}\w+ {2}[ox-]+/gm).map((row) => row.trim());
const idIn = (stdout) => /--resume (\S+)/.exec(stdout)[1];

async function standIn(respond) {
  const listener = createServer(respond).listen(0, '127.0.0.1');
  onTestFinished(() => void listener.close().closeAllConnections());
  await once(listener, 'listening');
  return { listener, address: `127.0.0.1:${listener.address().port}` };
}

describe('play', () => {
  test('a won game: the rules, a row a guess, the guesses left, and the review', async () => {
    const { status, stdout, stderr } = await play(['--secret', '3632'], '1122\n1 3 4 4\r\n\n1122\r\n3632');
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(stdout).toMatch(/^.*4 pegs from 1 to 6.*\no = .*x = .*\n +1 {2}1122 {2}o +9 guesses left\n/);
    const [game, review] = stdout.split('Review');
    expect(rowsOf(game)).toEqual(['1  1122  o', '2  1344  x', '3  1122  o', '4  3632  oooo']);
    expect(game).toContain('You won in 4 guesses');
    expect(review).toMatch(/^ +3 +1122 +o +44 +blunder +1\.00 +0\.00 +\d{4} +1, 2$/m);
  });

  test('a mistyped guess is explained, and costs no turn', async () => {
    const { stdout } = await play(['--secret', '1234', '--max-guesses', '1'], '123\n1274\nhnit\n1234\n');
    expect(stdout).toMatch(/Got 3 pegs.*\n"7" at position 3.*\n.*\nYou can also type hint/);
    expect(stdout).toContain('You won in 1 guess.');
  });

  test('a lost game shows the secret, and is no failure', async () => {
    const { status, stdout } = await play(['--secret', '1234', '--max-guesses', '1'], '5555\n1234\n');
    expect(stdout).toMatch(/1 {2}5555 {2}-\n\nYou lost.*The secret was 1234/);
    expect(status).toBe(0);
  });

  test('following the hints beats the adversary in five', async () => {
    const { type, next, ended } = start(['play', ...server(), '--mode', 'adversarial']);
    for (let turn = 0; turn < 5; turn++) {
      type('HINT');
      type((await next(/Try (\d{4})/))[1]);
    }
    expect((await ended).stdout).toContain('You won in 5 guesses, with 5 hints');
  });

  test('resign shows the secret, which a friend may then try', async () => {
    const { stdout } = await play(['--secret', '90AB1', '--pegs', '5', '--colors', '12'], 'resign\n');
    expect(stdout).toContain('You resigned. The secret was 90AB1.');
    const friend = await play(['--challenge', /--challenge (\S+)/.exec(stdout)[1]], 'resign\n');
    expect(friend.stdout).toContain('The secret was 90AB1.');
  });

  test('a turn that was played elsewhere is shown, not overwritten', async () => {
    const id = idIn((await play(['--secret', '1234'], 'quit\n1111\n')).stdout);
    const here = start(['play', ...server(), '--resume', id]);
    await here.next(/resign or quit/);
    await play(['--resume', id], '1111\n');
    here.child.stdin.end('2222\n3333\n');
    expect(rowsOf((await here.ended).stdout)).toEqual(['1  1111  o', '2  3333  o']);
  });

  test('an unknown game is one line', async () => {
    const { status, stderr } = await play(['--resume', 'nothing'], '');
    expect(stderr).toMatch(/^mastermind: [^\n]*game[^\n]*\n$/);
    expect(status).toBe(1);
  });
});

describe('play with no server', () => {
  test("keeps the game in the user's data folder through Ctrl-C, and resumes it", async () => {
    const [cwd, home] = [scratchFolder(), scratchFolder()];
    const env = {
      DATABASE_URL: undefined,
      XDG_DATA_HOME: home,
      HOME: home,
      LOCALAPPDATA: home,
      PORT: 'unused',
    };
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

describe('a server that fails', () => {
  test('to be there is one line', async () => {
    const { listener, address } = await standIn(() => {});
    await once(listener.close(), 'close');
    expect(await mastermind(['play', '--server', address])).toEqual({
      status: 1,
      stdout: '',
      stderr: `mastermind: Cannot reach http://${address} (ECONNREFUSED). Is the server running?\n`,
    });
  });

  test.each([200, 404])('to be ours, with status %i, is one line', async (status) => {
    const { address } = await standIn((_, response) => response.writeHead(status).end('<html>'));
    const result = await mastermind(['play', '--server', address]);
    expect(result).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^.*Is it a Mastermind server\?\n$/),
    });
  });

  test('to answer does not hold up Ctrl-C', async () => {
    const { listener, address } = await standIn(() => {});
    const { child, ended } = start(['play', '--server', address]);
    await once(listener, 'request');
    child.kill('SIGINT');
    expect(await ended).toEqual({ status: 130, stdout: '', stderr: '' });
  });
});
