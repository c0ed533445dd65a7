import { bookFor } from '../books/book.js';
import type { OnFound } from '../play/player.js';
import { type RunOnThread, withThreads } from '../threads.js';
import { type Branch, searchOf } from './branch.js';
import type * as Worker from './worker.js';

/** Branches are split until there are about this many for each thread, so that none is left with a long tail. */
const BRANCHES_A_THREAD = 4;
const SHARED_TABLE_BYTES = 64 * 2 ** 20;

export function playOnThreads(start: Branch, threads: number, onFound: OnFound): Promise<void> {
  const { board, config, listed } = start;
  const proves = config.strategy === 'optimal' && listed;
  const root = proves ? { ...start, known: new SharedArrayBuffer(SHARED_TABLE_BYTES) } : start;
  return withThreads<typeof Worker, void>('arena/worker.js', threads, async (run) => {
    const largest = root.size / (threads * BRANCHES_A_THREAD);
    const play = async (branch: Branch): Promise<void> => {
      const { found, branches } = await run('play', { branch, largest });
      for (const [secret, guesses] of found) onFound(secret, guesses);
      await Promise.all(branches.sort((a, b) => b.size - a.size).map(play));
    };
    if (proves && !config.opening && !bookFor(board, config)) await proveOpenings(root, run);
    await play(root);
  });
}

/** Does the first turn's search side by side. It all goes into the shared table, where playing will find it. */
async function proveOpenings(root: Branch, run: RunOnThread<typeof Worker>): Promise<void> {
  const { state, search } = searchOf(root);
  const lead = search.leadOf(state, Infinity).guess;
  const parts = state.outcomesOf(state.table.codeAt(lead)).sort((a, b) => b.size - a.size);
  const totals = await Promise.all(parts.map(({ history }) => run('solve', { ...root, history })));
  const limit = totals.reduce((sum, total) => sum + total, state.size);
  const rivals = search.contenders(state, Infinity, limit).filter(({ guess }) => guess !== lead);
  await Promise.all(rivals.map(({ guess }) => run('tryGuess', { branch: root, guess, limit })));
}
