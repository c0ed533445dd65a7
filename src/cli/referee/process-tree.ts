import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import { constants } from 'node:os';

const IS_WINDOWS = process.platform === 'win32';
const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Runs a command line in a process group of its own, so that it can be killed with all that it
 * started. That happens on request, when the command exits, and when this process does.
 */
export function spawnTree(command: string): { child: ChildProcessWithoutNullStreams; kill: () => void } {
  let isKilled = false;
  const kill = (): void => {
    if (isKilled) return;
    isKilled = true;
    if (child.pid !== undefined) killTree(child.pid);
    process.off('exit', kill);
    for (const signal of ENDING_SIGNALS) process.off(signal, exitOnSignal);
  };
  process.on('exit', kill);
  for (const signal of ENDING_SIGNALS) process.on(signal, exitOnSignal);

  const child = spawn(command, { shell: true, detached: !IS_WINDOWS, windowsHide: true });
  child.once('exit', kill);
  return { child, kill };
}

/** Ctrl-C does not reach another process group, and a death by signal would run no `exit` listener. */
function exitOnSignal(signal: NodeJS.Signals): void {
  process.exit(128 + constants.signals[signal]);
}

function killTree(pid: number): void {
  try {
    if (IS_WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // Nothing is left in the group.
  }
}
