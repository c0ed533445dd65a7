// The solver as a library. The service parses what it sends to the tasks; a program may send anything.

import { parseBoard } from '../core/board.js';
import { parseCode } from '../core/parse-code.js';
import { parseHistory } from '../core/parse-history.js';
import { tasks } from './tasks.js';
import type {
  AdversaryAnswer,
  AdversaryRequest,
  Advice,
  Candidates,
  CandidatesRequest,
  Evaluation,
  EvaluationRequest,
  NextRequest,
  Position,
  Review,
} from './types.js';

export * from './limits.js';
export * from './strategies.js';
export * from './types.js';

/** The strategy's next guess after any history. */
export function nextGuess(request: NextRequest): Advice {
  return tasks.nextGuess(withParsedPosition(request));
}

/** The codes that still fit a history, with no search for a guess. */
export function findCandidates(request: CandidatesRequest): Candidates {
  return tasks.findCandidates(withParsedPosition(request));
}

/** Plays a built-in strategy, or the caller's own tree, against every secret. */
export function evaluate(request: EvaluationRequest): Evaluation {
  return tasks.evaluate({ ...request, board: parseBoard(request.board) });
}

/** Says what each guess of a history cost, and how lucky it was. */
export function review(request: Position): Review {
  return tasks.review(withParsedPosition(request));
}

/** The secret that keeps the most codes alive after a guess. */
export function evade(request: AdversaryRequest): AdversaryAnswer {
  const { board, history, guess } = withParsedPosition(request);
  return tasks.evade({
    board,
    history,
    guess: guess === undefined ? guess : parseCode(board, guess, '/guess'),
  });
}

function withParsedPosition<Request extends Position>(request: Request): Request {
  const board = parseBoard(request.board);
  return { ...request, board, history: parseHistory(board, request.history) };
}
