import type { StrategyName } from '../../solver/strategies.js';
import type { CodeInput, HistoryInput, NotationFields } from './notation.js';

export interface StrategyList {
  items: { name: StrategyName; description: string }[];
}

export interface PositionRequest extends NotationFields {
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

/** A whole strategy of your own, at most 50 guesses deep. */
export interface TreeInput {
  guess: CodeInput;
  /** What to play after each feedback but all black. */
  next?: { [feedback: string]: TreeInput };
}

export interface EvaluationRequest extends NotationFields, StrategyFields {
  /** Played in place of a built-in strategy. */
  tree?: TreeInput;
  /** Return the tree that was played. False by default. */
  includeTree?: boolean;
}
