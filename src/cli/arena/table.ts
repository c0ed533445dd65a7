import { type Board, countCodes, describeBoard } from '../../core/board.js';
import { gapOf, type Notation } from '../../core/notation.js';
import { DEFAULT_MAX_GUESSES } from '../../core/rules.js';
import { counted } from '../../core/words.js';
import type { Evaluation } from '../../solver/types.js';
import { type Column, figures, showTable } from '../columns.js';
import { showCodes } from '../pegs.js';
import { printable, style } from '../style.js';

export type Result = Evaluation & { name: string };

const LONGEST_NAME = 28;
const BARS = '▁▂▃▄▅▆▇█';

/** The standings, best first, and each entry's histogram. `optimum` is the least possible total, if known. */
export function showResults(board: Notation, results: Result[], optimum: number | null): string {
  const ranked = results.toSorted((a, b) => a.totalGuesses - b.totalGuesses || a.worstCase - b.worstCase);
  const name: Column<Result> = { title: 'Entry', cell: (result) => shorten(printable(result.name)) };
  return [
    style.bold(headline(board, ranked[0].secrets, optimum)),
    showTable([name, ...standings(board, optimum)], ranked),
    `${style.bold('Secrets by the number of guesses needed')}\n\n${showTable([name, ...histogram(ranked)], ranked)}`,
  ].join('\n\n');
}

function headline(board: Board, secrets: number, optimum: number | null): string {
  const played = `${secrets < countCodes(board) ? 'a sample of' : 'all'} ${counted(secrets, 'secret')}`;
  return `${describeBoard(board)}, ${played}.${optimum === null ? '' : ` The proven optimum is ${optimum} guesses.`}`;
}

function standings(board: Notation, optimum: number | null): Column<Result>[] {
  const distance = (least: number): Column<Result> =>
    figures('vs optimum', ({ totalGuesses }) =>
      totalGuesses < least ? style.red(`${totalGuesses - least} !`) : `+${totalGuesses - least}`,
    );
  const hardestShown = gapOf(board) ? 1 : board.pegs <= 5 ? 3 : 2;
  return [
    figures('Total', (result) => result.totalGuesses),
    figures('Average', (result) => result.averageGuesses.toFixed(4)),
    figures('Worst', (result) => result.worstCase),
    ...(optimum === null ? [] : [distance(optimum)]),
    { title: 'Hardest', cell: (result) => showCodes(board, result.hardest.slice(0, hardestShown)) },
  ];
}

/** A column for each length of game up to ten, and one for all the longer games: at a real board they are lost. */
function histogram(results: Result[]): Column<Result>[] {
  const longest = Math.max(...results.map((result) => result.worstCase));
  const binCount = Math.min(longest, DEFAULT_MAX_GUESSES + 1);
  const bins = ({ solvedIn }: Result): number[] =>
    Array.from({ length: binCount }, (_, bin) =>
      bin < DEFAULT_MAX_GUESSES ? (solvedIn[bin] ?? 0) : solvedIn.slice(bin).reduce((sum, n) => sum + n, 0),
    );
  return [
    ...Array.from({ length: binCount }, (_, bin) =>
      figures(
        bin < DEFAULT_MAX_GUESSES ? String(bin + 1) : `>${DEFAULT_MAX_GUESSES}`,
        (result: Result) => bins(result)[bin] || style.dim('.'),
      ),
    ),
    { title: '', cell: (result) => style.cyan(sparkline(bins(result))) },
  ];
}

function sparkline(counts: number[]): string {
  const tallest = Math.max(...counts);
  return counts
    .map((count) => BARS[Math.ceil((count / tallest) * BARS.length) - 1] ?? ' ')
    .join('')
    .trimEnd();
}

/** Commands differ at their ends more often than at their starts. */
function shorten(name: string): string {
  return name.length > LONGEST_NAME ? `…${name.slice(1 - LONGEST_NAME)}` : name;
}
