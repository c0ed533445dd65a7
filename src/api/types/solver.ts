import type { STRATEGIES } from '../../solver/strategies.js';
import type { BoardFields, Code, CodeInput, HistoryInput } from './notation.js';

/** How the solver chooses a guess. `GET /solver/strategies` describes each. */
export type StrategyName = (typeof STRATEGIES)[number];

export interface StrategyList {
  items: { name: StrategyName; description: string }[];
}

export interface PositionRequest extends BoardFields {
  /** Empty by default. It may hold any guesses, not only the solver's own. */
  history?: HistoryInput;
}

export interface StrategyFields {
  /** `best` by default. */
  strategy?: StrategyName;
  /** Play only codes that could be the secret. False by default. */
  consistentOnly?: boolean;
  /** The first guess. Unused after turn 1. */
  opening?: CodeInput;
  /**
   * Draws the guesses of `random-consistent`. 0 by default.
   * @isLong
   * @minimum 0
   * @maximum 4294967295
   */
  seed?: number;
}

export interface NextGuessRequest extends PositionRequest, StrategyFields {}

export interface CandidatesRequest extends PositionRequest {
  /**
   * The most `examples` to list. 20 by default.
   * @minimum 0
   * @maximum 1000
   */
  limit?: number;
}

export interface Candidates {
  /**
   * How many codes still fit the history. Null where they are too many to count.
   * @isLong
   */
  candidates: number | null;
  /** Some of them. */
  examples: Code[];
}

export interface Advice extends Candidates {
  /** `solved` when the last feedback is all black; `guess` and `turn` are then that turn's. */
  status: 'guessing' | 'solved';
  turn: number;
  guess: Code;
  strategy: StrategyName;
  /** Whether the guess could be the secret. If not, it is a probe, played for what its feedback will tell. */
  consistent: boolean;
  /** True only when `best` or `optimal` has proven its guess. */
  exact: boolean;
  /**
   * Guesses from here on average, this one included. Null where unknown.
   * @isDouble
   */
  expectedGuesses: number | null;
  /** The most guesses from here, this one included. Null where unknown. */
  worstCase: number | null;
}

/** A whole strategy of your own, at most 50 guesses deep. */
export interface TreeInput {
  guess: CodeInput;
  /** What to play after each feedback but all black. */
  next?: { [feedback: string]: TreeInput };
}

/** A whole strategy. */
export interface Tree {
  guess: Code;
  /** What to play after each feedback but all black. */
  next?: { [feedback: string]: Tree };
}

export interface EvaluationRequest extends BoardFields, StrategyFields {
  /** Played in place of a built-in strategy. */
  tree?: TreeInput;
  /** Return the tree that was played. False by default. */
  includeTree?: boolean;
}

export interface Evaluation {
  /** How many secrets the board has. */
  secrets: number;
  totalGuesses: number;
  /** @isDouble */
  averageGuesses: number;
  worstCase: number;
  /** `solvedIn[i]` secrets were found with i + 1 guesses. */
  solvedIn: number[];
  /** Up to 20 of the secrets that took the most guesses. */
  hardest: Code[];
  /** Only with `includeTree`. */
  tree?: Tree;
}
