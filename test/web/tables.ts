import { CLASSIC, makeFeedback, playTurn } from '../../src/core/index.js';
import type { Game } from '../../src/web/api/types.js';
import { fill } from '../../src/web/board/draft.js';
import { rulesFor } from '../../src/web/play/rules.js';
import { editDraft, newTable, submit, type Table } from '../../src/web/play/table.js';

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

export function tableOf(game: Game | null): Table {
  return newTable(1, rulesFor(CLASSIC), game);
}

export function playing(table: Table, ...guesses: string[]): Table {
  return guesses.reduce((table, guess) => submit(editDraft(table, (draft) => fill(draft, guess))), table);
}
