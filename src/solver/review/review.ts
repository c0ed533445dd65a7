import { type History, turnsRulingOut, writeTurn } from '../../core/history.js';
import { SECOND } from '../budget.js';
import { possibleStanding, UNDECIDED, withinBudget } from '../standing.js';
import type { Grade, Position, Review, ReviewedTurn } from '../types.js';
import type { Figures } from './figures.js';
import { type Study, studyTurns } from './study.js';

/** Enough for the hint at every turn of a well-played game on the largest board. */
const REVIEW_WORK = 6 * SECOND;

/** The loss that each grade stays under. */
const GRADE_CEILINGS: [Grade, number][] = [
  ['good', 0.1],
  ['inaccuracy', 0.25],
  ['mistake', 0.6],
];

/** Says what each guess of a history cost, and how lucky it was. It never needs the secret. */
export function review(request: Position): Review {
  const { board, history = [] } = request;
  const studies = withinBudget(REVIEW_WORK, board, UNDECIDED, (budget) =>
    studyTurns(board, history, possibleStanding(board, history, budget), budget),
  );
  return { turns: studies.map((study, index) => reviewTurn(history, index, study)) };
}

function reviewTurn(
  history: History,
  index: number,
  { before, after, figures, exact, hint }: Study,
): ReviewedTurn {
  const turn = history[index];
  const contradicts = turnsRulingOut(turn.guess, history.slice(0, index));
  return {
    turn: index + 1,
    ...writeTurn(turn),
    candidatesBefore: before?.count ?? null,
    candidatesAfter: after?.count ?? null,
    consistent: contradicts.length === 0,
    contradicts,
    ...judge(figures, turn.guess === hint),
    exact,
  };
}

type Judgement = Pick<
  ReviewedTurn,
  'expectedGuesses' | 'bestGuess' | 'bestExpectedGuesses' | 'loss' | 'luck' | 'grade'
>;

function judge(figures: Figures | undefined, wasHinted: boolean): Judgement {
  if (figures === undefined) {
    return {
      expectedGuesses: null,
      bestGuess: null,
      bestExpectedGuesses: null,
      loss: null,
      luck: null,
      grade: null,
    };
  }
  const { bestGuess, best, played, loss, left } = figures;
  const ceiling = GRADE_CEILINGS.find(([, under]) => loss < under);
  return {
    expectedGuesses: played,
    bestGuess,
    bestExpectedGuesses: best,
    loss,
    luck: played - (1 + left),
    grade: loss === 0 || wasHinted ? 'best' : (ceiling?.[0] ?? 'blunder'),
  };
}
