import type { Board } from '../../core/board.js';
import { type Code, symbolsOf } from '../../core/code.js';
import type { Budget } from '../budget.js';
import { CodeTable } from '../kernel/code-table.js';
import { Sieve } from '../kernel/sieve.js';
import type { Measure } from '../measures/measure.js';
import { thinned } from '../random.js';

/** Candidates rated as guesses in the first round. */
const FOUNDERS = 2000;
const PARENTS = 10;
const ROUNDS = 5;
/** Guesses kept from round to round. */
const SURVIVORS = 200;

/** Of the guesses, the `keep` that split the candidates best, best first. Ties go to the earlier. */
export function bestAmong(
  board: Board,
  guesses: readonly Code[],
  candidates: readonly Code[],
  measure: Measure,
  keep: number,
  budget: Budget,
): Code[] {
  const table = CodeTable.of(board, [...guesses, ...candidates], guesses.length);
  budget.spend(table.size * 100 * board.pegs);
  const rated = new Sieve(table, false, budget).shortlist(table.all(guesses.length), 0, measure, keep);
  return rated.map(({ guess }) => guesses[guess]);
}

/** Good guesses where there are too many to rate them all: starts from candidates, and varies the best so far. */
export function breedGuesses(
  board: Board,
  candidates: readonly Code[],
  measure: Measure,
  budget: Budget,
): Code[] {
  const founders = thinned(candidates, FOUNDERS / candidates.length);
  let best = bestAmong(board, founders, candidates, measure, SURVIVORS, budget);
  const varied = new Set<Code>();
  for (let round = 0; round < ROUNDS; round++) {
    const parents = best.filter((guess) => !varied.has(guess)).slice(0, PARENTS);
    for (const parent of parents) varied.add(parent);
    const guesses = new Set([...best, ...parents.flatMap((parent) => variationsOf(board, parent))]);
    best = bestAmong(board, [...guesses], candidates, measure, SURVIVORS, budget);
  }
  return best;
}

/** The legal codes that differ by one peg's colour, or by two pegs' places. */
function variationsOf(board: Board, code: Code): Code[] {
  const pegs = [...code];
  const colors = [...symbolsOf(board)].filter((symbol) => board.repeats || !code.includes(symbol));
  return pegs.flatMap((own, position) => [
    ...colors.map((symbol) => pegs.with(position, symbol).join('')),
    ...pegs
      .slice(0, position)
      .map((other, earlier) => pegs.with(position, other).with(earlier, own).join('')),
  ]);
}
