import type { Code } from '../../core/code.js';
import { bookFor } from '../books/book.js';
import { Budget } from '../budget.js';
import { Sieve } from '../kernel/sieve.js';
import { cheapestTree } from '../measures/floor.js';
import type { OnFound } from '../play/play-out.js';
import { outcomesOf, situationAfter } from '../play/situation.js';
import { promisingGuesses } from '../search/lookahead.js';
import { type RunOnThread, withThreads } from '../threads.js';
import type { Branch } from './branch.js';
import type * as Worker from './worker.js';

/** Branches are split until there are about this many for each thread, so that none is left with a long tail. */
const BRANCHES_A_THREAD = 4;

export function playOnThreads(root: Branch, threads: number, onFound: OnFound): Promise<void> {
  return withThreads<typeof Worker, void>('arena/worker.js', threads, async (run) => {
    const largest = root.size / (threads * BRANCHES_A_THREAD);
    const play = async (branch: Branch): Promise<void> => {
      const { found, branches } = await run('play', { branch, largest });
      for (const [secret, guesses] of found) onFound(secret, guesses);
      await Promise.all(branches.sort((a, b) => b.size - a.size).map(play));
    };
    const { board, style, listed } = root;
    const mustProve = style.strategy === 'optimal' && listed && !style.opening && !bookFor(board, style);
    await play(
      mustProve ? { ...root, style: { ...style, opening: await proveOpening(root, threads, run) } } : root,
    );
  });
}

/** The first level of the exact search, which is nearly all its work, with each part proven on a thread. */
async function proveOpening(root: Branch, threads: number, run: RunOnThread<typeof Worker>): Promise<Code> {
  const start = situationAfter(root.board, []);
  const { table, set, symmetry } = start;
  const openings = promisingGuesses(new Sieve(table, false, new Budget()), set, symmetry, set.length);
  let best = { opening: '', total: Infinity };
  for (const opening of openings.map((guess) => table.codeAt(guess))) {
    const parts = outcomesOf(start, opening).sort((a, b) => b.set.length - a.set.length);
    const floorOf = (size: number): number => cheapestTree(size, table.feedbackCount - 1, Infinity);
    let total = parts.reduce((sum, part) => sum + floorOf(part.set.length), set.length);
    const proveParts = async (): Promise<void> => {
      for (let part = parts.shift(); part && total < best.total; part = parts.shift()) {
        const floor = floorOf(part.set.length);
        const limit = best.total - total + floor;
        const cost = await run('prove', { branch: { ...root, history: part.history }, limit });
        total += cost - floor;
      }
    };
    await Promise.all(Array.from({ length: threads }, proveParts));
    if (total < best.total) best = { opening, total };
  }
  return best.opening;
}
