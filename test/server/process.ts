import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

/** The built `mastermind` command. */
export const COMMAND = [
  process.execPath,
  fileURLToPath(new URL('../../dist/src/cli/main.js', import.meta.url)),
];

export interface ServerProcess {
  url: string;
  pid: number;
  /** All that it has printed so far. */
  output(): string;
  /** Sends the signal, waits for the end, and gives the exit status (null if the signal killed it). */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/**
 * Starts the built server as a process of its own, on a free port, with default settings but for `env`.
 * It runs in a temporary folder, which takes its default database and its output, and goes when it stops.
 */
export async function spawnServer(
  env: Record<string, string> = {},
  [program, ...args]: string[] = [...COMMAND, 'serve'],
): Promise<ServerProcess> {
  const folder = mkdtempSync(join(tmpdir(), 'mastermind-server-'));
  const path = join(folder, 'output');
  const file = openSync(path, 'a');
  const child = spawn(program, args, {
    cwd: folder,
    env: { PATH: process.env.PATH, PORT: '0', ...env },
    stdio: ['ignore', file, file],
  });
  closeSync(file);
  const kill = (): void => void child.kill('SIGKILL');
  process.on('exit', kill);

  let finalOutput: string | undefined;
  const output = (): string => finalOutput ?? readFileSync(path, 'utf8');
  const ended = once(child, 'exit').then(([status]) => {
    process.off('exit', kill);
    finalOutput = output();
    rmSync(folder, { recursive: true, force: true });
    return status;
  });
  return {
    url: await printedUrl(child, output),
    pid: Number(child.pid),
    output,
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return ended;
    },
  };
}

async function printedUrl(child: ChildProcess, output: () => string): Promise<string> {
  while (child.exitCode === null && child.signalCode === null) {
    const url = /http:\/\/\S+:\d+(?=\s)/.exec(output());
    if (url) return url[0];
    await setTimeout(10);
  }
  throw new Error(`The server ended with status ${child.exitCode}: ${output()}`);
}
