import type { Code } from '../../core/code.js';
import { client, once } from './client.js';
import { asPlayer } from './player.js';
import type { Advice, Game, GuessResult, Listing, NewGameRequest, ReviewedTurn } from './types.js';

export function startGame(body: NewGameRequest, key: string): Promise<Game> {
  return asPlayer((options) => client.POST('/games', { ...options, params: once(key), body }));
}

export function fetchGame(id: string): Promise<Game> {
  return asPlayer((options) => client.GET('/games/{id}', { ...options, params: { path: { id } } }));
}

export function fetchGames(cursor?: string): Promise<Listing<Game>> {
  return asPlayer((options) =>
    client.GET('/games', { ...options, params: { query: { cursor, limit: 10 } } }),
  );
}

/** Naming the turn makes it safe to send a guess again when its answer was lost. */
export function sendGuess(id: string, guess: Code, turn: number): Promise<GuessResult> {
  return asPlayer((options) =>
    client.POST('/games/{id}/guesses', { ...options, params: { path: { id } }, body: { guess, turn } }),
  );
}

export function takeHint(id: string): Promise<Advice> {
  return asPlayer((options) => client.POST('/games/{id}/hints', { ...options, params: { path: { id } } }));
}

export function sendResignation(id: string): Promise<Game> {
  return asPlayer((options) => client.POST('/games/{id}/resign', { ...options, params: { path: { id } } }));
}

export async function fetchGameReview(id: string): Promise<ReviewedTurn[]> {
  const review = await asPlayer((options) =>
    client.GET('/games/{id}/review', { ...options, params: { path: { id } } }),
  );
  return review.turns;
}
