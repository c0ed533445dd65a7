import { makeFeedback } from '../core/feedback.js';
import { type Game as StoredGame, statusAfter } from '../core/game.js';
import type { Game, GuessResult, Turn } from './types/games.js';

/** Fields are named one by one, never spread, so that nothing leaves the server by accident. */
export function presentGame(game: StoredGame): Game {
  const { id, mode, board, maxGuesses, status, hintsUsed } = game;
  return {
    id,
    mode,
    pegs: board.pegs,
    colors: board.colors,
    repeats: board.repeats,
    maxGuesses,
    status,
    guessesLeft: maxGuesses - game.turns.length,
    hintsUsed,
    createdAt: game.createdAt.toISOString(),
    finishedAt: game.finishedAt?.toISOString(),
    secret: revealedSecret(game, status),
    challenge: game.challenge ?? undefined,
    date: game.date ?? undefined,
    guesses: presentTurns(game),
  };
}

export function presentTurns(game: StoredGame): Turn[] {
  return game.turns.map((_, index) => presentTurn(game, index + 1));
}

/** The game as it stood after that turn, so that a guess sent twice gets the same answer twice. */
export function presentGuess(game: StoredGame, turn: number): GuessResult {
  const status = statusAfter(game, game.turns.slice(0, turn));
  return {
    ...presentTurn(game, turn),
    status,
    guessesLeft: game.maxGuesses - turn,
    secret: revealedSecret(game, status),
  };
}

function presentTurn({ turns }: StoredGame, turn: number): Turn {
  const { guess, black, white } = turns[turn - 1];
  return { turn, guess, black, white, feedback: makeFeedback({ black, white }) };
}

function revealedSecret({ secret }: StoredGame, status: Game['status']): string | undefined {
  return status === 'playing' ? undefined : (secret ?? undefined);
}
