import { once } from 'node:events';
import { createServer } from 'node:http';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, onTestFinished, test } from 'vitest';
import { createApi } from '../../src/cli/games/api.js';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

test.each([
  ['never answers', () => {}],
  ['stops halfway through its answer', (_, response) => response.write('{')],
])('the terminal gives up on a server that %s, whenever garbage is collected', async (_, answer) => {
  const server = createServer(answer).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const collector = setInterval(collectGarbage, 100);
  onTestFinished(() => {
    clearInterval(collector);
    server.close().closeAllConnections();
  });
  const api = createApi(`http://127.0.0.1:${server.address().port}`, new AbortController().signal, 0.5);
  await expect(api.getGame('any')).rejects.toThrow('(no answer in 0.5 s)');
});
