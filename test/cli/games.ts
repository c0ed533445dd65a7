import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { readSettings } from '../../src/api/server/settings.js';
import { type RunningServer, startServer } from '../../src/api/server/start.js';

/** One server for a whole file of tests, since starting the service is most of what a short game costs. */
export function sharedServer() {
  let server: RunningServer;
  beforeAll(async () => {
    server = await startServer(readSettings({ PORT: '0', DATABASE_URL: ':memory:', LOG_LEVEL: 'silent' }));
  });
  afterAll(() => server.close());
  return () => ['--server', server.url];
}

/** A server that is not the service, for one test. */
export async function standIn(respond) {
  const listener = createServer(respond).listen(0, '127.0.0.1');
  onTestFinished(() => void listener.close().closeAllConnections());
  await once(listener, 'listening');
  return { listener, address: `127.0.0.1:${listener.address().port}` };
}

export const rowsOf = (stdout) => stdout.match(/^ +\d+ {2}\w+ {2}[ox-]+/gm).map((row) => row.trim());
export const idIn = (stdout) => /--resume (\S+)/.exec(stdout)[1];
