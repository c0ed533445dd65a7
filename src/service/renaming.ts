// The solver answers in symbols, `o` and `x`. These put its answers and refusals into a request's palette and marks.

import { incompleteTree, MastermindError } from '../core/error.js';
import { explainSteps } from '../core/explain-step.js';
import type { History } from '../core/history.js';
import {
  type Notation,
  noMarksOf,
  renameContradiction,
  renameFeedback,
  writeCode,
} from '../core/notation.js';
import type { Puzzle } from '../core/puzzle.js';
import type { WrittenTurn } from '../core/written.js';
import type {
  Advice,
  Analysis,
  AnalyzedGuess,
  Candidates,
  Deductions,
  Evaluation,
  Review,
  Tree,
} from '../solver/types.js';

/** Awaits the solver. What it gives is passed on untouched where there is nothing to rename. */
export async function renamed<Answer>(
  notation: Notation,
  work: Promise<Answer>,
  rename: (notation: Notation, answer: Answer) => Answer,
): Promise<Answer> {
  if (!notation.palette && !notation.marks) return work;
  try {
    return rename(notation, await work);
  } catch (error) {
    throw error instanceof MastermindError ? renameRefusal(notation, error) : error;
  }
}

export function renameCandidates<Answer extends Pick<Candidates, 'examples'>>(
  notation: Notation,
  answer: Answer,
): Answer {
  return { ...answer, examples: answer.examples.map((code) => writeCode(notation, code)) };
}

export function renameAdvice(notation: Notation, advice: Advice): Advice {
  return { ...renameCandidates(notation, advice), guess: writeCode(notation, advice.guess) };
}

export function renameReview(notation: Notation, review: Review): Review {
  const turns = review.turns.map((turn) => ({
    ...renameTurn(notation, turn),
    bestGuess: turn.bestGuess && writeCode(notation, turn.bestGuess),
  }));
  return { ...review, turns };
}

export function renameAnalysis(notation: Notation, analysis: Analysis): Analysis {
  const rename = (line: AnalyzedGuess): AnalyzedGuess => ({
    ...line,
    guess: writeCode(notation, line.guess),
    parts: line.parts.map((part) => ({
      ...renameCandidates(notation, part),
      feedback: renameFeedback(notation, part.feedback),
    })),
  });
  return { ...analysis, best: analysis.best.map(rename), guesses: analysis.guesses.map(rename) };
}

export function renameEvaluation(notation: Notation, evaluation: Evaluation): Evaluation {
  return {
    ...evaluation,
    hardest: evaluation.hardest.map((code) => writeCode(notation, code)),
    tree: evaluation.tree && renameTree(notation, evaluation.tree),
  };
}

export function renameDeductions(notation: Notation, history: History, deductions: Deductions): Deductions {
  const renameColor = <Item extends { color: string }>(item: Item): Item => ({
    ...item,
    color: writeCode(notation, item.color),
  });
  const steps = explainSteps(notation, history, deductions.steps).map((step) => ({
    ...step,
    facts: step.facts.map(renameColor),
    given: step.given.map(renameColor),
    known: step.known.map(renameColor),
  }));
  return { ...deductions, steps };
}

export function renamePuzzle(notation: Notation, puzzle: Puzzle): Puzzle {
  const clues = puzzle.clues.map((clue) => renameTurn(notation, clue));
  return { ...puzzle, clues, secret: writeCode(notation, puzzle.secret) };
}

function renameTree(notation: Notation, { guess, next }: Tree): Tree {
  const branches = Object.entries(next ?? {}).map(([feedback, branch]) => [
    renameFeedback(notation, feedback),
    renameTree(notation, branch),
  ]);
  return { guess: writeCode(notation, guess), next: next && Object.fromEntries(branches) };
}

function renameTurn<Turn extends WrittenTurn>(notation: Notation, turn: Turn): Turn {
  return {
    ...turn,
    guess: writeCode(notation, turn.guess),
    feedback: renameFeedback(notation, turn.feedback),
  };
}

function renameRefusal(notation: Notation, error: MastermindError): MastermindError {
  const { refusal } = error;
  if (refusal.kind === 'contradictory-feedback') return renameContradiction(notation, refusal);
  if (refusal.kind === 'incomplete-tree') {
    const path = refusal.path.map((turn) => renameTurn(notation, turn));
    return incompleteTree(writeCode(notation, refusal.secret), path, noMarksOf(notation));
  }
  return error;
}
