import type { Feedback } from '../core/feedback.js';
import { type NotationFields, parseNotation, writeFeedback } from '../core/notation.js';
import { parseCode, parseGuess } from '../core/parse-code.js';
import { type Mark, markPegs, score } from '../core/score.js';

export function scoreGuess(
  request: NotationFields & { secret: unknown; guess: unknown },
): Feedback & { feedback: string; marks: Mark[] } {
  const notation = parseNotation(request);
  const secret = parseCode(notation, request.secret, '/secret');
  const guess = parseGuess(notation, request.guess, '/guess');
  const counts = score(secret, guess);
  return { ...counts, feedback: writeFeedback(notation, counts), marks: markPegs(secret, guess) };
}
