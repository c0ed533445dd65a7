import type { Board } from '../core/board.js';
import type { Code } from '../core/code.js';
import type { History } from '../core/history.js';
import type { Strategy } from './strategies.js';

/** A board and the turns played on it, as core's parsers return them. */
export interface Position {
  board: Board;
  history?: History;
}

export interface StrategyOptions {
  /** `best` unless given. */
  strategy?: Strategy;
  /** Play only codes that could be the secret. */
  consistentOnly?: boolean;
  /** The first guess; unused after turn 1. */
  opening?: Code;
  /** Draws the guesses of `random-consistent`: 0 (the default) to 2³² − 1. */
  seed?: number;
}

export interface NextRequest extends Position, StrategyOptions {}

export interface CandidatesRequest extends Position {
  /** The most examples to list: 20 unless given. */
  limit?: number;
}

export interface Candidates {
  /** How many codes still fit; null where they are too many to count. */
  candidates: number | null;
  examples: Code[];
}

export interface Advice extends Candidates {
  status: 'guessing' | 'solved';
  turn: number;
  guess: Code;
  strategy: Strategy;
  /** Whether the guess could be the secret. If not, it is a probe. */
  consistent: boolean;
  /** Whether `best` or `optimal` has proven this guess. */
  exact: boolean;
  /** Guesses from here on average, this one included; null where unknown. */
  expectedGuesses: number | null;
  worstCase: number | null;
}

/** A whole strategy: a guess, and what to play after each feedback but all black. */
export interface Tree {
  guess: Code;
  next?: Record<string, Tree>;
}

export interface EvaluationRequest extends StrategyOptions {
  board: Board;
  /** The caller's own strategy, played in place of a built-in one. It is parsed here, so it may be anything. */
  tree?: unknown;
  includeTree?: boolean;
}

export interface Evaluation {
  secrets: number;
  totalGuesses: number;
  averageGuesses: number;
  worstCase: number;
  /** `solvedIn[i]` secrets were found with i + 1 guesses. */
  solvedIn: number[];
  /** Up to 20 of the secrets that took the most guesses. */
  hardest: Code[];
  tree?: Tree;
}

export const GRADES = ['best', 'good', 'inaccuracy', 'mistake', 'blunder'] as const;
export type Grade = (typeof GRADES)[number];

/** One turn, judged. Where `exact` is false the figures are estimates, or null. */
export interface ReviewedTurn {
  turn: number;
  guess: Code;
  feedback: string;
  candidatesBefore: number | null;
  candidatesAfter: number | null;
  consistent: boolean;
  /** The earlier turns that had ruled this guess out. */
  contradicts: number[];
  expectedGuesses: number | null;
  bestGuess: Code | null;
  bestExpectedGuesses: number | null;
  loss: number | null;
  luck: number | null;
  grade: Grade | null;
  exact: boolean;
}

export interface Review {
  turns: ReviewedTurn[];
}

export interface AdversaryRequest extends Position {
  /** The guess to answer. Without one, only a secret that fits the history is wanted. */
  guess?: Code;
}

export interface AdversaryAnswer {
  /** The lowest code that fits the history and the answer: score the guess against it to get that answer. */
  secret: Code;
}

/** The solver's work, by name. Each is synchronous, and throws a `MastermindError` when it refuses. */
export interface SolverTasks {
  nextGuess(request: NextRequest): Advice;
  findCandidates(request: CandidatesRequest): Candidates;
  evaluate(request: EvaluationRequest): Evaluation;
  review(request: Position): Review;
  evade(request: AdversaryRequest): AdversaryAnswer;
}
