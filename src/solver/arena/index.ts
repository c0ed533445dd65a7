import { availableParallelism } from 'node:os';
import { type Board, countCodes, describeBoard, guessBoard, parseBoard } from '../../core/board.js';
import { allCodes, type Code } from '../../core/code.js';
import { tooLarge } from '../../core/error.js';
import { counted } from '../../core/words.js';
import { bookFor } from '../books/book.js';
import { Budget, SECOND } from '../budget.js';
import type { OnFound } from '../play/player.js';
import { type PlayerConfig, parseConfig, playerFor } from '../play/player.js';
import { isListed, ListedState } from '../state/listed.js';
import { Tally } from '../tally.js';
import type { Evaluation, StrategyOptions } from '../types.js';
import { type Branch, playBranch } from './branch.js';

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
  else await (await import('./parallel.js')).playOnThreads(root, threads, onFound);
  return tally.evaluation();
}

function rootBranch(board: Board, config: PlayerConfig, sample: Code[] | undefined): Branch {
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
      (budget) => playerFor(board, config, budget)(ListedState.after(board, [])).total,
    ) ?? null
  );
}
