import { CLASSIC, makeFeedback, playTurn } from '../../src/core/index.js';
import type { Game } from '../../src/web/api/types.js';
import { fill } from '../../src/web/board/draft.js';
import { editDraft, type GameState, newGameState, submit } from '../../src/web/play/game-state.js';
import { rulesFor } from '../../src/web/play/rules.js';

export const SECRET = '3632';

export function turnOf(guess: string, turn: number) {
  const played = playTurn(SECRET, guess);
  return { turn, ...played, feedback: makeFeedback(played) };
}

export function gameAfter(guesses: string[], fields: Partial<Game> = {}): Game {
  return {
    id: 'g1',
    mode: 'random',
    ...CLASSIC,
    maxGuesses: 10,
    status: 'playing',
    guessesLeft: 10 - guesses.length,
    hintsUsed: 0,
    createdAt: '2027-01-05T09:30:00.000Z',
    guesses: guesses.map((guess, index) => turnOf(guess, index + 1)),
    ...fields,
  };
}

export function stateOf(game: Game | null): GameState {
  return newGameState('key', rulesFor(CLASSIC), game);
}

export function playing(state: GameState, ...guesses: string[]): GameState {
  return guesses.reduce((state, guess) => submit(editDraft(state, (draft) => fill(draft, guess))), state);
}
