import { type Board, CLASSIC, countCodes, describeBoard } from '../../core/board.js';
import type { Code } from '../../core/code.js';
import { tooLarge } from '../../core/error.js';
import { counted } from '../../core/words.js';
import { provenOptimum, runArena } from '../../solver/arena/index.js';
import { STRATEGIES, type Strategy } from '../../solver/strategies.js';
import type { Evaluation } from '../../solver/types.js';
import { wrongUsage } from '../failure.js';
import { MOST_SECRETS } from '../flags.js';
import type { OnProgress } from '../progress.js';

export interface ArenaFlags extends Board {
  strategy?: Strategy[];
  bot?: string[];
  opening?: Code;
  consistentOnly?: boolean;
  book: boolean;
  threads?: number;
  sample?: number;
  seed: number;
  timeout: number;
  json?: boolean;
}

export interface Entry {
  name: string;
  /** A strategy that nobody asked for by name may sit out a board too large for it. */
  isOptional: boolean;
  play(onProgress?: OnProgress): Promise<Evaluation>;
}

export function isSampled(board: Board, { sample }: ArenaFlags): boolean {
  return sample !== undefined && sample < countCodes(board);
}

/** Whether the strategies may play any guess, so that `optimal` finds the board's own optimum. */
export function isUnrestricted({ opening, consistentOnly }: ArenaFlags): boolean {
  return opening === undefined && !consistentOnly;
}

/** The bots, then the strategies. All of them face the same secrets. */
export async function enter(board: Board, flags: ArenaFlags): Promise<Entry[]> {
  const { bot: commands = [], opening, consistentOnly, seed, book, threads, timeout } = flags;
  const codes = countCodes(board);
  const sampled = isSampled(board, flags);
  if (!sampled && codes > MOST_SECRETS && (flags.bot || !flags.strategy)) {
    const all = counted(codes, 'secret');
    throw wrongUsage(`${describeBoard(board)} has ${all}, too many to play. Add --sample 200.`);
  }
  const secrets =
    sampled || commands.length > 0
      ? (await import('./secrets.js')).drawSecrets(board, flags.sample ?? codes, seed)
      : [];
  const rules = {
    board,
    opening,
    consistentOnly,
    seed,
    book,
    threads,
    secrets: sampled ? secrets : undefined,
  };

  const bots = commands.map(
    (command): Entry => ({
      name: command,
      isOptional: false,
      play: async (onProgress) =>
        (await import('../referee/bot.js')).refereeBot(command, { board, secrets, timeout }, onProgress),
    }),
  );
  const strategies = [...new Set(flags.strategy ?? STRATEGIES)].map(
    (strategy): Entry => ({
      name: strategy,
      isOptional: !flags.strategy,
      play: async (onProgress) => {
        if (strategy === 'optimal' && !flags.strategy && !isQuickToProve(board, flags)) {
          throw tooLarge('Its proof might never end.');
        }
        return runArena({ ...rules, strategy }, onProgress);
      },
    }),
  );
  return [...bots, ...strategies];
}

function isQuickToProve(board: Board, flags: ArenaFlags): boolean {
  if (flags.book && isUnrestricted(flags)) return provenOptimum(board) !== null;
  return countCodes(board) <= countCodes(CLASSIC);
}
