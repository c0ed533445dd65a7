import type { Board } from '../../core/board.js';
import { type History, type WrittenTurn, writeTurn } from '../../core/history.js';
import { boardOf } from '../board/boards.js';
import { answer, client, withTimeout } from './client.js';
import type { Advice, Candidates, Evaluation, ReviewedTurn, Strategy } from './types.js';

export interface Position extends Board {
  history: WrittenTurn[];
}

export function positionOf(board: Board, history: History): Position {
  return { ...boardOf(board), history: history.map(writeTurn) };
}

export function fetchAdvice(body: Position & { guessesLeft?: number }, signal: AbortSignal): Promise<Advice> {
  return answer(client.POST('/solver/next', { body, signal: withTimeout(signal) }));
}

export function fetchCandidates(
  body: Position & { limit?: number },
  signal: AbortSignal,
): Promise<Candidates> {
  return answer(client.POST('/solver/candidates', { body, signal: withTimeout(signal) }));
}

export async function countCandidates(body: Position, signal: AbortSignal): Promise<number | null> {
  return (await fetchCandidates(body, signal)).candidates;
}

export async function fetchReview(
  body: Position & { maxGuesses?: number },
  signal: AbortSignal,
): Promise<ReviewedTurn[]> {
  return (await answer(client.POST('/solver/review', { body, signal: withTimeout(signal) }))).turns;
}

export async function fetchStrategies(signal: AbortSignal): Promise<Strategy[]> {
  return (await answer(client.GET('/solver/strategies', { signal: withTimeout(signal) }))).items;
}

/** An evaluation may wait long for its turn, and to ask again is to go to the back of the queue. */
const EVALUATION_TIMEOUT_MS = 300_000;

export function evaluate(board: Board, strategy: Strategy['name'], signal: AbortSignal): Promise<Evaluation> {
  return answer(
    client.POST('/solver/evaluations', {
      body: { ...board, strategy },
      signal: withTimeout(signal, EVALUATION_TIMEOUT_MS),
    }),
  );
}
