import { Body, Extension, Get, Post, Route, SuccessResponse, Tags } from '@tsoa/runtime';
import { STRATEGIES, STRATEGY_DESCRIPTIONS } from '../../solver/strategies.js';
import type { Advice, Candidates, Evaluation, Review } from '../../solver/types.js';
import type {
  CandidatesRequest,
  EvaluationRequest,
  NextGuessRequest,
  PositionRequest,
  StrategyList,
} from '../types/solver.js';
import { BaseController } from './base.js';

const HISTORY_PROBLEMS = ['invalid-code', 'invalid-feedback', 'contradictory-feedback', 'too-large'];

@Route('solver')
@Tags('Solver')
export class SolverController extends BaseController {
  /**
   * Keep a secret, and send the guesses so far with your feedback. If no code fits them, the problem says
   * which turn may be wrong and what it should have been.
   * @summary Get the next guess
   */
  @Post('next')
  @SuccessResponse(200, 'The guess to play')
  @Extension('x-problems', HISTORY_PROBLEMS)
  nextGuess(@Body() request?: NextGuessRequest): Promise<Advice> {
    return this.services.solver.nextGuess(this.caller, request);
  }

  /**
   * Counts and lists the codes that could still be the secret, with no search for a guess.
   * @summary Find the codes that fit
   */
  @Post('candidates')
  @SuccessResponse(200, 'The codes that fit')
  @Extension('x-problems', HISTORY_PROBLEMS)
  findCandidates(@Body() request?: CandidatesRequest): Promise<Candidates> {
    return this.services.solver.findCandidates(this.caller, request);
  }

  /**
   * The values of `strategy`, and what each chooses.
   * @summary List the strategies
   */
  @Get('strategies')
  @SuccessResponse(200, 'The strategies')
  listStrategies(): StrategyList {
    return { items: STRATEGIES.map((name) => ({ name, description: STRATEGY_DESCRIPTIONS[name] })) };
  }

  /**
   * Plays a built-in strategy, or your own `tree`, against every secret of a board of up to 32,768 codes.
   * @summary Evaluate a strategy
   */
  @Post('evaluations')
  @SuccessResponse(200, 'How the strategy did')
  @Extension('x-problems', ['invalid-code', 'invalid-feedback', 'incomplete-tree', 'too-large'])
  @Extension('x-max-body-bytes', 16777216)
  evaluateStrategy(@Body() request?: EvaluationRequest): Promise<Evaluation> {
    return this.services.solver.evaluate(this.caller, request);
  }

  /**
   * Says what each guess cost and how lucky its feedback was. The game may come from anywhere, and need not be over.
   * @summary Review a history
   */
  @Post('review')
  @SuccessResponse(200, 'Each turn, judged')
  @Extension('x-problems', HISTORY_PROBLEMS)
  reviewHistory(@Body() request?: PositionRequest): Promise<Review> {
    return this.services.solver.review(this.caller, request);
  }
}
