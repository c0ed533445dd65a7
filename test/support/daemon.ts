import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

export interface Daemon {
  pid: number;
  stop(signal: NodeJS.Signals): Promise<void>;
}

/** A temporary folder for an installed server program, and the ways to run it there. */
export function daemonHome(name: string) {
  const folder = mkdtempSync(join(tmpdir(), `mastermind-${name}-`));
  const user = unprivilegedUser();
  if (user) chownSync(folder, user.uid, user.gid);
  // Debian puts servers where only root looks.
  const PATH = [process.env.PATH, '/usr/sbin'].join(delimiter);
  const options = { ...user, cwd: folder, env: { ...process.env, PATH, LC_ALL: 'C' } };
  return {
    folder,
    write(file: string, text: string): string {
      writeFileSync(join(folder, file), text);
      return join(folder, file);
    },
    run: (program: string, args: string[]) => void execFileSync(program, args, { ...options, stdio: 'pipe' }),
    /** Resolves once the program has written `ready` to its standard error. */
    async start(program: string, args: string[], ready: string): Promise<Daemon> {
      const child = spawn(program, args, { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
      let log = '';
      await new Promise<void>((resolve, reject) => {
        child.once('error', (cause) => reject(new Error(`These tests need ${name} installed.`, { cause })));
        child.once('exit', () => reject(new Error(`${name} did not start:\n${log}`)));
        child.stderr.on('data', (text) => {
          log = (log + text).slice(-4000);
          if (log.includes(ready)) resolve();
        });
      });
      return {
        pid: Number(child.pid),
        async stop(signal) {
          if (child.kill(signal)) await once(child, 'close');
        },
      };
    },
    remove: () => rmSync(folder, { recursive: true, force: true }),
  };
}

/** PostgreSQL and PgBouncer will not run as root. */
function unprivilegedUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'nobody'])));
  return { uid, gid };
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}
