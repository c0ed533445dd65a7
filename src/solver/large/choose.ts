import { type Board, describeBoard } from '../../core/board.js';
import type { Code } from '../../core/code.js';
import { type MastermindError, tooLarge } from '../../core/error.js';
import type { History } from '../../core/history.js';
import { plainOpening } from '../books/renaming.js';
import type { Budget } from '../budget.js';
import { CodeTable } from '../kernel/code-table.js';
import { Sieve } from '../kernel/sieve.js';
import { MAX_LISTED_CODES } from '../limits.js';
import { estimateOn } from '../measures/estimate.js';
import { HEURISTICS, type Heuristic } from '../measures/heuristics.js';
import { chooseBest } from '../play/best.js';
import { type Choice, choiceOf, drawFor } from '../play/choice.js';
import { UNKNOWN_WORST_CASE } from '../play/proven-best.js';
import type { Situation } from '../play/situation.js';
import type { Style } from '../play/style.js';
import { ExactSearch } from '../search/exact.js';
import { Symmetry } from '../search/symmetry.js';
import { bestAmong, breedGuesses } from './breed.js';
import { findLowest } from './find.js';
import { isComplete, type Survey } from './survey.js';

/** With no more candidates than this, playing guesses out tells more than rating them. */
const MOST_PLAYED_OUT = 300;

/** A position on a board too large to list, with at least one candidate. */
export interface LargePosition {
  readonly board: Board;
  readonly history: History;
  readonly survey: Survey;
}

export function chooseOnLargeBoard(position: LargePosition, style: Style, budget: Budget): Choice {
  const { board, history, survey } = position;
  const unproven = (guess: Code): Choice => ({ guess, exact: false });
  if (history.length === 0 && style.opening !== undefined) return unproven(style.opening);
  switch (style.strategy) {
    case 'best':
      return best(position, style.consistentOnly, budget);
    case 'optimal':
      return optimal(position, style.consistentOnly, budget);
    case 'first-consistent':
      return unproven(isComplete(survey) ? survey.codes[0] : (findLowest(board, history, budget) as Code));
    case 'random-consistent':
      return unproven(survey.codes[drawFor(style.seed, history, survey.codes.length)]);
    default:
      return heuristic(position, style.strategy, style.consistentOnly, budget);
  }
}

function best(position: LargePosition, consistentOnly: boolean, budget: Budget): Choice {
  const { board, history, survey } = position;
  const obvious = separating(position, budget);
  if (obvious) return obvious;

  // The estimate needs the parts' true sizes; entropy only their proportions, which a sample shows.
  const measure = isComplete(survey) ? estimateOn(board) : HEURISTICS.entropy;
  const guesses = consistentOnly
    ? bestAmong(board, survey.codes, survey.codes, measure, 1, budget)
    : breedGuesses(board, survey.codes, measure, budget);
  if (isComplete(survey) && survey.codes.length <= MOST_PLAYED_OUT) {
    const { guess, total } = chooseBest(
      situationOf(position, guesses),
      UNKNOWN_WORST_CASE,
      consistentOnly,
      budget,
    );
    // The next turn will breed other probes, so the plan's worst case is no promise.
    return { guess, exact: false, total };
  }
  return { guess: history.length === 0 ? plainOpening(guesses[0]) : guesses[0], exact: false };
}

/** Without every guess at hand, only a plan that no probe could beat is proven: a probe costs 2 a secret. */
function optimal(position: LargePosition, consistentOnly: boolean, budget: Budget): Choice {
  const { board, survey } = position;
  if (!isComplete(survey)) throw beyondReach(board, 'optimal');
  const probes = consistentOnly ? [] : breedGuesses(board, survey.codes, estimateOn(board), budget);
  const situation = situationOf(position, probes);
  const search = new ExactSearch(new Sieve(situation.table, consistentOnly, budget));
  const limit = consistentOnly ? Infinity : 2 * survey.codes.length + 1;
  const plan = search.solve(situation.set, situation.symmetry, Infinity, limit);
  if (plan === undefined) throw beyondReach(board, 'optimal');
  return choiceOf(situation.table, plan, true);
}

function heuristic(
  position: LargePosition,
  name: Heuristic,
  consistentOnly: boolean,
  budget: Budget,
): Choice {
  const { board, survey } = position;
  const obvious = separating(position, budget);
  if (obvious) return { ...obvious, exact: false };
  if (!consistentOnly || !isComplete(survey)) throw beyondReach(board, name);
  return {
    guess: bestAmong(board, survey.codes, survey.codes, HEURISTICS[name], 1, budget)[0],
    exact: false,
  };
}

/** The lowest candidate that tells all the others apart, which every strategy that looks ahead agrees on. */
function separating(position: LargePosition, budget: Budget): Choice | undefined {
  if (!isComplete(position.survey)) return undefined;
  const { table, set, symmetry } = situationOf(position, []);
  if (set.length > table.feedbackCount) return undefined;
  const plan = new ExactSearch(new Sieve(table, true, budget)).solve(set, symmetry, 2);
  return plan && choiceOf(table, plan, true);
}

/** A complete survey as a situation in which the candidates and these other guesses may be played. */
function situationOf({ board, history, survey }: LargePosition, guesses: readonly Code[]): Situation {
  const table = CodeTable.of(board, [...new Set([...survey.codes, ...guesses])]);
  return { table, history, set: [...survey.codes.keys()], symmetry: Symmetry.of(table) };
}

function beyondReach(board: Board, strategy: string): MastermindError {
  return tooLarge(
    `"${strategy}" must weigh every guess, and ${describeBoard(board)} has more than ${MAX_LISTED_CODES.toLocaleString('en')} codes. Use "best", which plays every board.`,
  );
}
