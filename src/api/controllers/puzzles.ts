import { Body, Example, Post, Response, Route, SuccessResponse, Tags } from '@tsoa/runtime';
import type { ProblemOf } from '../types/problems.js';
import type { Puzzle, PuzzleRequest } from '../types/puzzles.js';
import { BaseController } from './base.js';
import { PUZZLE } from './examples.js';

@Route('puzzles')
@Tags('Puzzles')
export class PuzzlesController extends BaseController {
  /**
   * Makes clues that exactly one code fits, on a board of up to 100,000 codes. Send them to `/solver/deductions`
   * for the reasoning. A small board may have no puzzle of a level: the problem then names one that it has.
   * @summary Make a puzzle
   * @example request.From-a-seed {"level": "medium", "seed": 1}
   * @example request.A-three-digit-lock {"pegs": 3, "colors": 10, "repeats": false}
   */
  @Post()
  @SuccessResponse(200, 'The puzzle, with its answer')
  @Response<ProblemOf<'/problems/too-large'>>(422)
  @Example<Puzzle>(PUZZLE)
  makePuzzle(@Body() request?: PuzzleRequest): Promise<Puzzle> {
    return this.services.solver.makePuzzle(this.caller, request);
  }
}
