import type { Board } from '../../core/board.js';
import { type History, type WrittenTurn, writeTurn } from '../../core/history.js';
import { answer, client } from './client.js';
import type { Advice, Evaluation, ReviewedTurn, Strategy } from './types.js';

export interface Position extends Board {
  history: WrittenTurn[];
}

export function positionOf({ pegs, colors, repeats }: Board, history: History): Position {
  return { pegs, colors, repeats, history: history.map(writeTurn) };
}

export function fetchAdvice(body: Position, signal: AbortSignal): Promise<Advice> {
  return answer(client.POST('/solver/next', { body, signal }));
}

export async function countCandidates(body: Position, signal: AbortSignal): Promise<number | null> {
  return (await answer(client.POST('/solver/candidates', { body, signal }))).candidates;
}

export async function fetchReview(body: Position, signal: AbortSignal): Promise<ReviewedTurn[]> {
  return (await answer(client.POST('/solver/review', { body, signal }))).turns;
}

export async function fetchStrategies(signal: AbortSignal): Promise<Strategy[]> {
  return (await answer(client.GET('/solver/strategies', { signal }))).items;
}

export function evaluate(board: Board, strategy: Strategy['name'], signal: AbortSignal): Promise<Evaluation> {
  return answer(client.POST('/solver/evaluations', { body: { ...board, strategy }, signal }));
}
