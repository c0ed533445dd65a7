// Playing to win within the rows that are left, which is not always playing for the fewest guesses.

import { type Budget, MILLISECOND } from '../budget.js';
import { GuessRater } from '../kernel/rater.js';
import { ExactSearch } from '../search/exact.js';
import { typicalGuesses } from '../search/heuristics.js';
import { capacity, SECRETS_MISSED } from '../search/objective.js';
import { isCandidate, type ListedState, type PositionState } from '../state/state.js';
import { leastProofWork, proofWorkOf } from './best.js';
import type { Choice, GuesserConfig, PartialGuesser } from './guesser.js';

/** The work allowed for the guess that would be played with no limit on rows, where it can only break a tie. */
const USUAL_WORK = 1000 * MILLISECOND;
const TIE_BREAK_WORK = 20 * MILLISECOND;
/** With this many rows more than a game typically takes, an unproven guess is not reconsidered. */
const SPARE_ROWS = 1.5;

/** `rows` includes this guess. `play` is the strategy as it plays with no limit. */
export function playLastRows(
  state: PositionState,
  rows: number,
  play: PartialGuesser,
  { strategy, consistentOnly }: GuesserConfig,
  budget: Budget,
): Choice | undefined {
  const searches = strategy === 'best' || strategy === 'optimal';
  const isHopeless = state.size > capacity(state.board.pegs ** 2, rows);
  const usual =
    isHopeless && (searches || rows === 1)
      ? budget.share(USUAL_WORK).attempt((share) => play(state, share))
      : play(state, budget);
  if ((usual?.worst ?? Infinity) <= rows) return usual && { ...usual, wins: state.size };
  if (rows === 1) {
    const kept = usual && isCandidate(state.board, state.history, usual.guess) ? usual : undefined;
    return { guess: state.candidateAt(0), ...kept, exact: searches, wins: 1 };
  }
  if (!searches) return usual;
  if (usual?.worst === undefined && hasRowsToSpare(state, rows)) return usual;

  const listed = state.searchable(consistentOnly, budget);
  if (listed !== undefined) {
    const rater = new GuessRater(listed.table, consistentOnly, budget);
    const isProof = listed.table.isWhole || consistentOnly;
    const work = strategy === 'optimal' ? Infinity : proofWorkOf(rater);
    const choice = budget.share(work).attempt((share) => highestChance(listed, rows, usual, rater.on(share)));
    if (choice && isProof) return choice;
    // Other guesses will be at hand next turn, so the chance holds only if that turn is the last.
    if (choice && strategy === 'best')
      return { guess: choice.guess, exact: false, wins: rows === 2 ? choice.wins : undefined };
  }
  return strategy === 'best' ? usual && { ...usual, exact: false } : undefined;
}

/** Whether a game is unlikely to need every row. */
export function hasRowsToSpare({ board, size }: PositionState, rows: number): boolean {
  return rows >= typicalGuesses(board, size) + SPARE_ROWS;
}

/** The usual guess if no other finds more secrets in time; else, of those that find the most, the one with the lowest total. */
function highestChance(
  state: ListedState,
  rows: number,
  usual: Choice | undefined,
  rater: GuessRater,
): Choice {
  const { table, size } = state;
  rater.budget.expect(rows === 2 ? rater.passWork(size) : leastProofWork(rater, size) / 4);
  const totals = new ExactSearch(rater);
  const usualGuess = usual ? table.numberOf(usual.guess) : -1;

  const sure = totals.solve(state, rows);
  if (sure) {
    const isUsualSure = usualGuess >= 0 && totals.costAfter(state, usualGuess, rows) < Infinity;
    return { guess: table.codeAt(isUsualSure ? usualGuess : sure.guess), exact: true, wins: size };
  }

  const misses = new ExactSearch(rater, SECRETS_MISSED);
  const { guess: first, cost: missed } = misses.solve(state, rows) ?? { guess: state.set[0], cost: size };
  const wins = size - missed;
  const isAsGood = (guess: number): boolean => misses.costAfter(state, guess, rows, missed + 1) === missed;
  if (usual && usualGuess >= 0 && isAsGood(usualGuess)) return { ...usual, exact: true, wins };

  let best = { guess: first, total: Infinity };
  rater.budget.share(TIE_BREAK_WORK).attempt((budget) => {
    const search = new ExactSearch(rater.on(budget));
    for (const { guess } of misses.contenders(state, rows, missed + 1)) {
      const total = search.costAfter(state, guess, Infinity, best.total);
      if (total < best.total && isAsGood(guess)) best = { guess, total };
    }
  });
  return { guess: table.codeAt(best.guess), exact: true, wins };
}
