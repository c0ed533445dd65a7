import { type Command, InvalidArgumentError } from 'commander';
import {
  type Board,
  CLASSIC,
  MAX_COLORS,
  MAX_PEGS,
  MIN_COLORS,
  MIN_PEGS,
  parseBoard,
} from '../core/board.js';
import { parseArgument } from './failure.js';

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function addBoardFlags(command: Command): Command {
  return command
    .option(
      '--pegs <n>',
      `pegs in a code, ${MIN_PEGS} to ${MAX_PEGS}`,
      wholeNumber(MIN_PEGS, MAX_PEGS),
      CLASSIC.pegs,
    )
    .option(
      '--colors <n>',
      `colors to choose from, ${MIN_COLORS} to ${MAX_COLORS}`,
      wholeNumber(MIN_COLORS, MAX_COLORS),
      CLASSIC.colors,
    )
    .option('--no-repeats', 'no color twice in a code');
}

export function boardOf(flags: Board): Board {
  return parseArgument('--no-repeats', () => parseBoard(flags));
}
