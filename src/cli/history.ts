// Histories as they are written for `--history`.

import type { Code } from '../core/code.js';
import type { History } from '../core/history.js';
import { gapOf, type Notation, writeCode } from '../core/notation.js';
import { boardArguments, ownCommand } from './flags.js';
import { showFeedback } from './pegs.js';

export function writeHistory(notation: Notation, history: History): string {
  const turns = history.map((turn) => `${writeCode(notation, turn.guess)}:${showFeedback(notation, turn)}`);
  return turns.join(gapOf(notation) ? '; ' : ',');
}

/** The line that opens a position, with the guess that was played in it. */
export function analyzeCommand(
  notation: Notation,
  history: History,
  guess: Code,
  ...flags: string[]
): string {
  const position = history.length === 0 ? [] : ['--history', writeHistory(notation, history)];
  return ownCommand(
    'analyze',
    ...boardArguments(notation),
    ...flags,
    ...position,
    writeCode(notation, guess),
  );
}
