import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { callerOf } from '../server/call.js';
import { spawnServer } from '../server/process.js';
import { guess, invite, join, setSecret, theirRows } from './opponents.js';
import { eventually, play, rows } from './player.js';
import { HOST, useSite } from './site.js';
import { tryOut } from './swagger-ui.js';

const site = useSite();
const PREFIX = '/mastermind';

/** A server that is reached only through a proxy that strips the prefix. */
async function publish() {
  const proxy = createServer((incoming, outgoing) => {
    const { url, method, headers } = incoming;
    if (!url.startsWith(`${PREFIX}/`)) return outgoing.writeHead(404).end();
    const forwarded = request(server.url + url.slice(PREFIX.length), { method, headers }, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(forwarded.on('error', () => outgoing.destroy()));
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const publicUrl = `http://${HOST}:${proxy.address().port}${PREFIX}`;
  const server = await spawnServer({ PUBLIC_URL: publicUrl });
  onTestFinished(async () => {
    proxy.close().closeAllConnections();
    await server.stop();
  });
  // A request for anything outside the prefix still fails the test.
  site.expectInConsole(new RegExp(`^Asked for ${publicUrl}/`));
  return { publicUrl, call: callerOf(server) };
}

it('plays the game behind a proxy', async () => {
  const { publicUrl, call } = await publish();
  const { challenge } = (await call('POST', '/games', { secret: '3632' })).body;
  const page = await site.open(`${publicUrl}/#/challenge/${challenge}`);
  await play(page, '1122', '3632');
  await eventually(() => rows(page)).toEqual(['1 1 2 2: 1 black, 0 white', '3 6 3 2: 4 black, 0 white']);
});

it('plays a match behind a proxy, by a link that keeps the prefix', async () => {
  const { publicUrl } = await publish();
  const host = await site.open(`${publicUrl}/`);
  const address = await invite(host);
  expect(address).toContain(`${publicUrl}/#/join/`);
  await setSecret(host, '3632');
  const guest = await join(site, address);
  await setSecret(guest, '1425');
  await guess(guest, '1122');
  await eventually(() => theirRows(host)).toEqual(['1 1 2 2: 1 black, 0 white']);
});

it("runs Swagger UI's Execute behind a proxy", async () => {
  const { publicUrl } = await publish();
  const page = await site.open(`${publicUrl}/docs`);
  expect(page.url()).toContain(`${publicUrl}/docs/`);
  expect(await tryOut(page, 'createGame')).toContain(`location: ${publicUrl}/games/`);
  expect(await tryOut(page, 'makeGuess')).toContain('"turn": 1');
});
