import type { Code } from '../../core/code.js';
import { type History, turnsRulingOut, writeTurn } from '../../core/history.js';
import { Budget, SECOND } from '../budget.js';
import { playerFor } from '../play/player.js';
import { parseStyle } from '../play/style.js';
import {
  parsePosition,
  possibleStanding,
  REQUEST_WORK,
  type Standing,
  standingAfter,
  UNDECIDED,
  withinBudget,
} from '../standing.js';
import type { Grade, Position, Review, ReviewedTurn } from '../types.js';
import { estimateFigures, type Figures, proveFigures } from './figures.js';

/** For counting the candidates and working out the hint at each turn. */
const HINTS_WORK = 6 * SECOND;
const PROOFS_WORK = SECOND;

/** The loss that each grade stays under. */
const GRADE_CEILINGS: [Grade, number][] = [
  ['good', 0.1],
  ['inaccuracy', 0.25],
  ['mistake', 0.6],
];

/** Says what each guess of a history cost, and how lucky it was. It never needs the secret. */
export function review(request: Position): Review {
  const { board, history } = parsePosition(request);
  const last = withinBudget(REQUEST_WORK, board, UNDECIDED, (budget) =>
    possibleStanding(board, history, budget),
  );
  const budget = new Budget(HINTS_WORK);
  const standings = history.map((_, turns) =>
    budget.attempt(() => standingAfter(board, history.slice(0, turns), budget)),
  );
  standings.push(last);
  const proven = proveTurns(standings, history);
  const style = parseStyle(board);

  const studies = history.map((turn, index): { figures?: Figures; hint?: Code } => {
    const [before, after] = standings.slice(index);
    const exact = proven[index];
    // A guess that loses nothing needs no excuse, and no hint loses a whole guess.
    if (exact?.loss === 0 || exact?.loss === 1) return { figures: exact };
    const hint = budget.attempt(() => before?.choose(style, budget).guess);
    if (exact || !before || !after || !hint) return { figures: exact, hint };
    return { figures: estimateFigures(board, before, after, turn, hint), hint };
  });

  const turns = history.map((turn, index): ReviewedTurn => {
    const [before, after] = standings.slice(index);
    const { figures, hint } = studies[index];
    // Taking what is left from the next turn's own figures makes estimates add up over a game, as proofs do.
    const left = studies[index + 1]?.figures?.best;
    const contradicts = turnsRulingOut(turn.guess, history.slice(0, index));
    return {
      turn: index + 1,
      ...writeTurn(turn),
      candidatesBefore: before?.count ?? null,
      candidatesAfter: after?.count ?? null,
      consistent: contradicts.length === 0,
      contradicts,
      ...judge(figures && { ...figures, left: left ?? figures.left }, turn.guess === hint),
      exact: index in proven,
    };
  });
  return { turns };
}

/** From the last turn back: each is harder than the one after it, so the first out of reach ends the attempt. */
function proveTurns(standings: (Standing | undefined)[], history: History): (Figures | undefined)[] {
  const situations = standings.flatMap((standing) => standing?.situation ?? []);
  const proven: Figures[] = [];
  if (situations.length === 0) return proven;
  new Budget(PROOFS_WORK).attempt((budget) => {
    const { table } = situations[0];
    const optimal = playerFor(table, parseStyle(table.board, { strategy: 'optimal' }), budget);
    for (let index = history.length - 1; index >= 0; index--) {
      proven[index] = proveFigures(optimal, situations[index], history[index]);
    }
  });
  return proven;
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
