import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { Api } from '../../../src/client/api.js';
import { mastermind, newHome, start } from '../../cli/command.js';
import { idIn, rowsOf, sharedServer, standIn } from '../../cli/games.js';

const server = sharedServer();
const play = (flags, input) => mastermind(['play', ...server(), ...flags], { input });

describe('play', () => {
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

describe('a server that fails', () => {
  test.each([200, 404])('to be ours, with status %i, is one line', async (status) => {
    const { address } = await standIn((_, response) => response.writeHead(status).end('<html>'));
    const result = await mastermind(['play', '--server', address]);
    expect(result).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^.*Is it a Mastermind server\?\n$/),
    });
  });

  test('to be where it was is given by its new address', async () => {
    const { address } = await standIn(({ url }, response) =>
      response.writeHead(301, { Location: server()[1] + url }).end(),
    );
    expect(await mastermind(['play', '--server', address])).toMatchObject({
      status: 1,
      stderr: `mastermind: http://${address} has moved. Use --server ${server()[1]}\n`,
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

test('solve keeps its answers while the server is busy', async () => {
  let requests = 0;
  const { address } = await standIn(async (request, response) => {
    const body = await text(request);
    if (++requests === 2) {
      return response.writeHead(503).end(JSON.stringify({ type: '/problems/unavailable', detail: 'Busy.' }));
    }
    const answer = await fetch(server()[1] + request.url, { method: 'POST', body });
    response.end(await answer.text());
  });
  const { stdout } = await mastermind(['solve', '--server', address, '--strategy', 'knuth'], {
    input: 'o\n\n',
  });
  expect(stdout).toMatch(/Busy\.\nPress Enter to ask again.*Guess 2: 1344/s);
});

describe('a player', () => {
  test('resumes the latest unfinished game, and then the one before', async () => {
    const env = newHome();
    const run = (flags, input) => mastermind(['play', ...server(), ...flags], { env, input });
    await run(['--secret', '1111'], '1222');
    await run(['--secret', '2222'], '2333');
    await run(['--secret', '3333'], '3333');
    expect(rowsOf((await run(['--resume'], '2222')).stdout)[0]).toBe('1  2333  o');
    expect(rowsOf((await run(['--resume'], 'resign')).stdout)[0]).toBe('1  1222  o');
    expect(await run(['--resume'], '')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('no unfinished game'),
    });
  });

  test("is listed in a challenge's results, also after leaving the game and resuming it", async () => {
    const api = new Api({ baseUrl: server()[1] });
    const maker = api.with({ token: (await api.createPlayer()).token });
    const { key } = await maker.createChallenge({ secret: '3632' });
    const env = newHome();
    const run = (flags, input) => mastermind(['play', ...server(), ...flags], { env, input });
    await run(['--challenge', key, '--name', 'Ada'], '1122');
    expect((await run(['--resume'], '3632')).stdout).toContain('That address works only on this machine');
    expect((await maker.getChallenge(key)).results).toMatchObject([{ name: 'Ada', guessesUsed: 2 }]);
  });
});

test('the daily game has its own number of guesses on any board, and refuses other rules', async () => {
  expect((await play(['--mode', 'daily', '--pegs', '3'], '')).stdout).toContain('in 9 guesses');
  expect(await play(['--mode', 'daily', '--no-hints'], '')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('leave out hints'),
  });
});

test("the review calls no answer lucky that lost the game, nor the adversary's", async () => {
  const lost = await play(['--secret', '3632', '--max-guesses', '2'], '1122\n5566');
  expect(lost.stdout).toMatch(/^ +1 +1122 .* \d\.\d\d +[+-]\d\.\d\d/m);
  expect(lost.stdout).toMatch(/^ +2 +5566 +x +\d+ +\w+ +\d\.\d\d +\d{4} /m);
  const { stdout } = await play(['--mode', 'adversarial'], '1122\nresign');
  expect(stdout).toMatch(/Cost +Answer/);
  expect(stdout).not.toMatch(/luck/i);
});
