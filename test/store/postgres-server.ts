import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

export interface PostgresServer {
  url: string;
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
  const folder = mkdtempSync(join(tmpdir(), 'mastermind-postgres-'));
  const user = unprivilegedUser();
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { ...process.env, LC_ALL: 'C' } };
  const port = await freePort();
  const setup = ['--username=mastermind', '--auth=trust', '--encoding=UTF8', '--no-sync', folder];
  execFileSync(join(binaries, 'initdb'), setup, options);

  let server: ChildProcess;
  async function start(): Promise<void> {
    const where = ['-D', folder, '-h', '127.0.0.1', '-p', String(port), '-k', ''];
    server = spawn(join(binaries, 'postgres'), where, { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
    let log = '';
    await new Promise<void>((resolve, reject) => {
      server.once('exit', () => reject(new Error(`PostgreSQL did not start:\n${log}`)));
      server.stderr?.on('data', (text) => {
        log = (log + text).slice(-4000);
        if (log.includes('ready to accept connections')) resolve();
      });
    });
  }
  async function stop(): Promise<void> {
    if (server.kill('SIGQUIT')) await once(server, 'close');
  }

  await start();
  return {
    url: `postgres://mastermind@127.0.0.1:${port}/postgres`,
    get pid() {
      return Number(server.pid);
    },
    start,
    stop,
    remove: () => stop().then(() => rmSync(folder, { recursive: true, force: true })),
  };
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

/** PostgreSQL will not run as root. */
function unprivilegedUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'nobody'])));
  return { uid, gid };
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}
