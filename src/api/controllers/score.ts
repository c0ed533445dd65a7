import { Body, Extension, Post, Route, SuccessResponse, Tags } from '@tsoa/runtime';
import { scoreGuess } from '../../service/score.js';
import type { Score, ScoreRequest } from '../types/notation.js';
import { BaseController } from './base.js';

@Route('score')
@Tags('Rules')
export class ScoreController extends BaseController {
  /**
   * Gives the feedback, and shows which peg of the secret each mark comes from.
   * @summary Score a guess
   */
  @Post()
  @SuccessResponse(200, 'The feedback, peg by peg')
  @Extension('x-problems', ['invalid-code'])
  scoreGuess(@Body() request: ScoreRequest): Score {
    return scoreGuess(request);
  }
}
