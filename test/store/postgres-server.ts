import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Daemon, daemonHome, freePort } from '../support/daemon.js';

export interface PostgresServer {
  url: string;
  /** Its data folder, where its settings are too. */
  folder: string;
  /** The postmaster's, while it runs. */
  readonly pid: number;
  /** Ends it without a clean shutdown, as a crash would. */
  stop(): Promise<void>;
  start(): Promise<void>;
  remove(): Promise<void>;
}

/** A throwaway PostgreSQL server on loopback, from the installed binaries. */
export async function startPostgres(): Promise<PostgresServer> {
  const binaries = findBinaries();
  const home = daemonHome('postgres');
  const { folder } = home;
  const port = await freePort();
  home.run(join(binaries, 'initdb'), [
    '--username=mastermind',
    '--auth=trust',
    '--encoding=UTF8',
    '--no-sync',
    folder,
  ]);

  let server: Daemon;
  async function start(): Promise<void> {
    const where = ['-D', folder, '-h', '127.0.0.1', '-p', String(port), '-k', ''];
    server = await home.start(join(binaries, 'postgres'), where, 'ready to accept connections');
  }
  const stop = () => server.stop('SIGQUIT');

  await start();
  return {
    url: `postgres://mastermind@127.0.0.1:${port}/postgres`,
    folder,
    get pid() {
      return server.pid;
    },
    start,
    stop,
    remove: () => stop().then(home.remove),
  };
}

/** PgBouncer in front of a throwaway server, in transaction mode and otherwise as it comes. */
export async function startPgBouncer(postgresUrl: string, mode = 'transaction') {
  const home = daemonHome('pgbouncer');
  const url = new URL(postgresUrl);
  const port = await freePort();
  const settings = `[databases]
* = host=${url.hostname} port=${url.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = trust
auth_file = ${home.write('users.txt', `"${url.username}" ""\n`)}
pool_mode = ${mode}
`;
  const pooler = await home.start('pgbouncer', [home.write('pgbouncer.ini', settings)], 'process up');
  url.port = String(port);
  return { url: url.href, remove: () => pooler.stop('SIGKILL').then(home.remove) };
}

/** Debian keeps the server's programs off the PATH, where only pg_config knows of them. */
function findBinaries(): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  if (folders.some((folder) => existsSync(join(folder, 'pg_config')))) {
    folders.push(execFileSync('pg_config', ['--bindir'], { encoding: 'utf8' }).trim());
  }
  const found = folders.find((folder) => existsSync(join(folder, 'initdb')));
  if (found) return found;
  throw new Error('These tests need the PostgreSQL server installed: initdb was not found.');
}
