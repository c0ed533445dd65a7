import { type Board, parseBoard } from '../core/board.js';
import { type Feedback, makeFeedback } from '../core/feedback.js';
import { parseCode } from '../core/parse-code.js';
import { type Mark, markPegs, score } from '../core/score.js';

export function scoreGuess(
  request: Partial<Board> & { secret: unknown; guess: unknown },
): Feedback & { feedback: string; marks: Mark[] } {
  const board = parseBoard(request);
  const secret = parseCode(board, request.secret, '/secret');
  const guess = parseCode(board, request.guess, '/guess');
  const counts = score(secret, guess);
  return { ...counts, feedback: makeFeedback(counts), marks: markPegs(secret, guess) };
}
