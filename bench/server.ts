import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { type ServerProcess, spawnServer } from '../test/server/process.js';

export type { ServerProcess };

/** Runs `work` against a fresh process of the built server, with default settings but for `env`. */
export async function withServer<T>(
  env: Record<string, string>,
  work: (server: ServerProcess) => Promise<T>,
  command?: string[],
): Promise<T> {
  const server = await spawnServer(env, command);
  try {
    return await work(server);
  } finally {
    await server.stop();
  }
}

/** A process's resident memory in megabytes: now, and the most so far. Only Linux remembers the most. */
export function memoryOf(pid: number): { now: number; peak: number } {
  const path = `/proc/${pid}/status`;
  const megabytes = (kibibytes: unknown): number => (Number(kibibytes) * 1024) / 1e6;
  if (!existsSync(path)) {
    const now = megabytes(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)]));
    return { now, peak: now };
  }
  const status = readFileSync(path, 'utf8');
  return {
    now: megabytes(/VmRSS:\s*(\d+)/.exec(status)?.[1]),
    peak: megabytes(/VmHWM:\s*(\d+)/.exec(status)?.[1]),
  };
}

/** The CPU seconds that a process has used, in all its threads. NaN anywhere but on Linux. */
export function cpuSecondsOf(pid: number): number {
  const path = `/proc/${pid}/stat`;
  if (!existsSync(path)) return Number.NaN;
  const [user, system] = readFileSync(path, 'utf8')
    .replace(/^.*\) /, '')
    .split(' ')
    .slice(11);
  return (Number(user) + Number(system)) / 100;
}

/** Posts JSON and reads the answer. Anything but a success is an error. */
export async function post<Answer>(url: string, body: object = {}): Promise<Answer> {
  const response = await fetch(url, { method: 'POST', body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${await response.text()}`);
  return response.json();
}
