import { Body, Example, Post, Response, Route, SuccessResponse, Tags } from '@tsoa/runtime';
import { scoreGuess } from '../../service/score.js';
import type { Score, ScoreRequest } from '../types/notation.js';
import type { ProblemOf } from '../types/problems.js';
import { BaseController } from './base.js';
import { SCORE } from './examples.js';

@Route('score')
@Tags('Rules')
export class ScoreController extends BaseController {
  /**
   * Gives the feedback, and shows which peg of the secret each mark comes from.
   * @summary Score a guess
   * @example request.Repeated-colours {"secret": "5512", "guess": "1122"}
   * @example request.Bulls-and-Cows {"colors": 10, "repeats": false, "secret": "0123", "guess": "1023"}
   */
  @Post()
  @SuccessResponse(200, 'The feedback, peg by peg')
  @Response<ProblemOf<'/problems/invalid-code'>>(422)
  @Example<Score>(SCORE)
  scoreGuess(@Body() request: ScoreRequest): Score {
    return scoreGuess(request);
  }
}
