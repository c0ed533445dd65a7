import { availableParallelism } from 'node:os';
import { type Board, countCodes, describeBoard, guessBoard, parseBoard } from '../../core/board.js';
import { allCodes, type Code } from '../../core/code.js';
import { tooLarge } from '../../core/error.js';
import { counted } from '../../core/words.js';
import { Budget, SECOND } from '../budget.js';
import { bookFor } from '../play/book.js';
import { guesserFor } from '../play/built-in.js';
import { type GuesserConfig, type OnFound, parseConfig } from '../play/guesser.js';
import { isListed, ListedState } from '../state/state.js';
import { Tally } from '../tally.js';
import type { RunOnThread } from '../threads.js';
import type { Evaluation, StrategyOptions } from '../types.js';
import type * as Branches from './branch.js';
import { type Branch, playBranch, searchOf } from './branch.js';

export interface ArenaRequest extends StrategyOptions {
  board: Board;
  /** Whether stored guesses may be used; true unless given. */
  book?: boolean;
  /** Every core unless given. */
  threads?: number;
  /** Plays these secrets only. */
  secrets?: Code[];
}

/** At up to 400 bytes a code in the kernel, these take over half of the 2 GB that it can address. */
const MOST_CODES_IN_MEMORY = 3_000_000;
/** A board this small is done before threads have started. */
const MOST_CODES_FOR_ONE_THREAD = 1296;
/** Branches are split until there are about this many for each thread, so that none is left with a long tail. */
const BRANCHES_A_THREAD = 4;
const SHARED_TABLE_BYTES = 64 * 2 ** 20;

/** Plays a built-in strategy against every secret, with no limit on the work. */
export async function runArena(
  request: ArenaRequest,
  onProgress?: (done: number, total: number) => void,
): Promise<Evaluation> {
  const board = parseBoard(request.board);
  const root = rootBranch(board, parseConfig(board, request), request.secrets);
  const tally = new Tally();
  let done = 0;
  const onFound: OnFound = (secret, guesses) => {
    tally.add(secret, guesses);
    onProgress?.(++done, root.size);
  };

  const { threads = availableParallelism() } = request;
  if (threads === 1 || countCodes(board) <= MOST_CODES_FOR_ONE_THREAD) playBranch(root, onFound);
  else await playOnThreads(root, threads, onFound);
  return tally.evaluation();
}

function rootBranch(board: Board, config: GuesserConfig, sample: Code[] | undefined): Branch {
  const weighsEveryGuess = !['best', 'first-consistent', 'random-consistent'].includes(config.strategy);
  const codes = countCodes(guessBoard(board));
  if (codes > MOST_CODES_IN_MEMORY && (sample === undefined || weighsEveryGuess)) {
    const advice = weighsEveryGuess ? `"${config.strategy}" must list them: play "best" on` : 'Play';
    throw tooLarge(
      `${describeBoard(board)} has ${counted(codes, 'code')}, too many to list. ${advice} a sample of secrets.`,
    );
  }
  // On a large board `best` plays as it does when served: from samples, not from the list.
  const listed = isListed(board) || weighsEveryGuess || (sample === undefined && config.strategy !== 'best');
  const secrets = sample ?? (listed ? undefined : allCodes(board));
  return { board, config, listed, history: [], secrets, size: secrets?.length ?? countCodes(board) };
}

/** The lowest total that any strategy has on a board, if a book or a short search can prove it. */
export function provenOptimum(board: Board): number | null {
  const config = parseConfig(board, { strategy: 'optimal' });
  if (countCodes(board) > MOST_CODES_FOR_ONE_THREAD && !(isListed(board) && bookFor(board, config)))
    return null;
  return (
    new Budget(SECOND).attempt(
      (budget) => guesserFor(board, config, budget)(ListedState.after(board, [])).total,
    ) ?? null
  );
}

async function playOnThreads(start: Branch, threads: number, onFound: OnFound): Promise<void> {
  const { board, config, listed } = start;
  const proves = config.strategy === 'optimal' && listed;
  const root = proves ? { ...start, known: new SharedArrayBuffer(SHARED_TABLE_BYTES) } : start;
  // Loading the threads' library would slow every small run.
  const { withThreads } = await import('../threads.js');
  return withThreads<typeof Branches, void>('arena/branch.js', threads, async (run) => {
    const largest = root.size / (threads * BRANCHES_A_THREAD);
    const play = async (branch: Branch): Promise<void> => {
      const { found, branches } = await run('playOrSplit', { branch, largest });
      for (const [secret, guesses] of found) onFound(secret, guesses);
      await Promise.all(branches.sort((a, b) => b.size - a.size).map(play));
    };
    if (proves && !config.opening && !bookFor(board, config)) await proveOpenings(root, run);
    await play(root);
  });
}

/** Spreads the first turn's search over the threads. Its results go into the shared table, where the games find them. */
async function proveOpenings(root: Branch, run: RunOnThread<typeof Branches>): Promise<void> {
  const { state, search } = searchOf(root);
  const lead = search.leadOf(state, Infinity).guess;
  const parts = state.outcomesOf(state.table.codeAt(lead)).sort((a, b) => b.size - a.size);
  const totals = await Promise.all(parts.map(({ history }) => run('solve', { ...root, history })));
  const limit = totals.reduce((sum, total) => sum + total, state.size);
  const rivals = search.contenders(state, Infinity, limit).filter(({ guess }) => guess !== lead);
  await Promise.all(rivals.map(({ guess }) => run('tryGuess', { branch: root, guess, limit })));
}
