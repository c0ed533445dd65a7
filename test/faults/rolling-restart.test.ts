import { expect, onTestFinished, test } from 'vitest';
import { callerOf } from '../server/call.js';
import { startPostgres } from '../store/postgres-server.js';
import { daemonHome, freePort } from '../support/daemon.js';
import { serverOn, until } from './client.js';

type Call = ReturnType<typeof callerOf>;

/** It tries no request twice, so whatever a replica drops or refuses reaches the client. */
async function startBalancer(replicaPorts: number[]) {
  const home = daemonHome('haproxy');
  const port = await freePort();
  const settings = `global
  maxconn 200
defaults
  mode http
  retries 0
  timeout connect 30s
  timeout client 60s
  timeout server 60s
listen mastermind
  bind 127.0.0.1:${port}
  balance roundrobin
  option forwardfor
  option httpchk GET /ready
  timeout check 30s
  stats uri /balancer
  default-server check inter 200ms fall 1 rise 1
${replicaPorts.map((replica) => `  server replica-${replica} 127.0.0.1:${replica}\n`).join('')}`;
  const haproxy = await home.start(
    'haproxy',
    ['-W', '-f', home.write('haproxy.cfg', settings)],
    'Loading success',
  );
  onTestFinished(() => haproxy.stop('SIGTERM').then(home.remove));
  const url = `http://127.0.0.1:${port}`;
  const replicasUp = async () =>
    (await (await fetch(`${url}/balancer;csv`)).text()).match(/^mastermind,replica-.*,UP,/gm)?.length;
  return { call: callerOf({ url }), replicasUp };
}

/** Guesses with no `turn` and no retry: each must be answered, and stored once. */
async function guessAll(call: Call, id: string, guesses: string[], token?: string) {
  for (const guess of guesses) {
    expect((await call('POST', `/games/${id}/guesses`, { guess }, token)).status).toBe(201);
  }
  const { body } = await call('GET', `/games/${id}`, undefined, token);
  expect(body.guesses.map(({ guess }) => guess)).toEqual(guesses);
}

async function playGame(call: Call) {
  const { status, body } = await call('POST', '/games', { secret: '6666' });
  expect(status).toBe(201);
  await guessAll(call, body.id, ['1122', '3344', '5566', '6666']);
}

async function succeed(answer: ReturnType<Call>) {
  const { status, body } = await answer;
  expect(status, body.detail).toBeLessThan(300);
  return body;
}

/** Plays one side of a match to its end, waiting for the other side in between. */
async function playSide(call: Call, match, token: string) {
  const path = `/matches/${match.id}`;
  while (match.next !== 'nothing') {
    if (match.next === 'set-secret')
      await succeed(call('POST', `${path}/secrets`, { secret: '6666' }, token));
    if (match.next === 'guess') await guessAll(call, match.boards.at(-1).yours.id, ['1122', '6666'], token);
    const query = match.next === 'wait' ? `?after=${match.version}&wait=10` : '';
    match = await succeed(call('GET', path + query, undefined, token));
  }
  expect(match).toMatchObject({ status: 'drawn', you: { points: 4 }, opponent: { points: 4 } });
}

/** The maker waits for the friend, who joins after `delay`. */
async function playMatch(call: Call, delay?: Promise<unknown>) {
  const [maker, friend] = await Promise.all([1, 2].map(() => succeed(call('POST', '/players'))));
  const match = await succeed(call('POST', '/matches', { rounds: 2 }, maker.token));
  async function join() {
    await delay;
    const joined = await succeed(call('POST', '/matches', { invite: match.invite }, friend.token));
    await playSide(call, joined, friend.token);
  }
  await Promise.all([playSide(call, match, maker.token), join()]);
}

test('a rolling restart of two replicas behind HAProxy loses no request of a game or a match', async () => {
  const postgres = await startPostgres();
  onTestFinished(postgres.remove);
  const start = (port: number | string) =>
    serverOn(postgres.url, { PORT: String(port), TRUST_PROXY: '1', RATE_LIMIT: '0' });
  const replicas = await Promise.all([start(0), start(0)]);
  const ports = replicas.map(({ url }) => Number(new URL(url).port));
  const { call, replicasUp } = await startBalancer(ports);

  let isPlaying = true;
  async function keepPlaying(play: (call: Call) => Promise<void>) {
    while (isPlaying) await play(call);
  }
  const hasServed = (index: number) => until(() => replicas[index].output().includes('/guesses'));
  async function restartEach() {
    for (const [index, port] of ports.entries()) {
      await hasServed(index);
      expect(await replicas[index].stop()).toBe(0);
      replicas[index] = await start(port);
      await until(async () => (await replicasUp()) === 2);
      await hasServed(index);
    }
  }
  const restarts = restartEach().finally(() => {
    isPlaying = false;
  });
  const outcomes = await Promise.allSettled([
    restarts,
    ...Array.from({ length: 6 }, () => keepPlaying(playGame)),
    ...Array.from({ length: 3 }, () => keepPlaying(playMatch)),
    // These wait through both restarts.
    ...Array.from({ length: 10 }, () => playMatch(call, restarts)),
  ]);
  expect(outcomes.filter(({ status }) => status === 'rejected')).toEqual([]);
});
