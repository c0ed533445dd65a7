import type { Code } from '../../core/code.js';
import { answer, client, withTimeout } from './client.js';
import { asPlayer } from './player.js';
import type { Advice, Game, GamePage, GuessResult, NewGameRequest } from './types.js';

/** The same key again gives the same game, so it is safe to ask again when the answer was lost. */
function once(key: string): { header: { 'Idempotency-Key': string } } {
  return { header: { 'Idempotency-Key': key } };
}

export function startGame(body: NewGameRequest, key: string): Promise<Game> {
  return asPlayer((options) => client.POST('/games', { ...options, params: once(key), body }));
}

/** The game that holds a challenge's secret has no owner, so that it stays out of its maker's past games. */
export function makeChallenge(body: NewGameRequest, key: string): Promise<Game> {
  return answer(client.POST('/games', { params: once(key), signal: withTimeout(), body }));
}

export function fetchGame(id: string): Promise<Game> {
  return asPlayer((options) => client.GET('/games/{id}', { ...options, params: { path: { id } } }));
}

export function fetchGames(cursor?: string): Promise<GamePage> {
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
