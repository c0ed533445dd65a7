// A puzzle is a few clues that exactly one code fits. Its level is how many of them must be weighed at once.

import type { Board } from './board.js';
import type { Code } from './code.js';
import { describeFeedback } from './explain-step.js';
import { type History, type Turn, turnsRulingOut, type WrittenTurn } from './history.js';
import { type Notation, writeCode } from './notation.js';
import { score } from './score.js';

export const LEVELS = ['easy', 'medium', 'hard'] as const;

/** The most clues that one step of the reasoning weighs: one for `easy`, two for `medium`, and more for `hard`. */
export type Level = (typeof LEVELS)[number];

export interface Puzzle extends Board {
  level: Level;
  seed: number;
  /** `turn` counts from 1. */
  clues: (Turn & WrittenTurn & { turn: number })[];
  secret: Code;
}

export function levelOf(depth: number): Level {
  return LEVELS[Math.min(depth, LEVELS.length) - 1];
}

/** Why an answer is wrong, by the first clue that it breaks; undefined if it fits them all. */
export function describeBrokenClue(notation: Notation, answer: Code, clues: History): string | undefined {
  const [row] = turnsRulingOut(answer, clues);
  if (row === undefined) return undefined;
  const clue = clues[row - 1];
  const [would, did] = [score(answer, clue.guess), clue].map((marks) => describeFeedback(notation, marks));
  return `Row ${row} rules that out: if ${writeCode(notation, answer)} were the code, ${writeCode(notation, clue.guess)} would get ${would}, not ${did}.`;
}
