import { join } from 'node:path';
import envPaths from 'env-paths';
import { EXIT } from '../failure.js';
import { type Api, createApi } from './api.js';
import { Dialogue } from './dialogue.js';

export interface Session {
  url: string;
  api: Api;
  dialogue: Dialogue;
}

/** A server's address, or the database of a service to start in this process. */
export type Host = { server: string } | { databaseUrl: string };

/** Games are kept in one place for each user, not in whatever folder they happen to be in. */
export const DATA_FOLDER = envPaths('mastermind', { suffix: '' }).data;

export function hostOf(server?: string): Host {
  return server
    ? { server }
    : { databaseUrl: process.env.DATABASE_URL || join(DATA_FOLDER, 'mastermind.db') };
}

/** Whether a game outlasts this process. */
export function isLasting(host: Host): boolean {
  return 'server' in host || host.databaseUrl !== ':memory:';
}

/** Gives a game its service and its player, and puts both away however the game ends. */
export async function withSession(host: Host, play: (session: Session) => Promise<void>): Promise<void> {
  const service =
    'server' in host ? { url: host.server, close: async () => {} } : await startService(host.databaseUrl);
  const dialogue = new Dialogue();
  try {
    await play({ url: service.url, api: createApi(service.url, dialogue.signal), dialogue });
  } catch (error) {
    if (!dialogue.signal.aborted) throw error;
  } finally {
    dialogue.close();
    await service.close();
  }
  if (dialogue.signal.aborted) process.exitCode = EXIT.interrupted;
}

/** It serves one person on a spare loopback port, whatever HOST and PORT say for `serve`. */
async function startService(databaseUrl: string): Promise<{ url: string; close(): Promise<void> }> {
  const [{ readSettings }, { startServer }] = await Promise.all([
    import('../../api/server/settings.js'),
    import('../../api/server/start.js'),
  ]);
  return startServer(
    readSettings({ DATABASE_URL: databaseUrl, PORT: '0', LOG_LEVEL: 'silent', SOLVER_THREADS: '1' }),
  );
}
