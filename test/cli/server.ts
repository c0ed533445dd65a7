import { afterAll, beforeAll } from 'vitest';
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
