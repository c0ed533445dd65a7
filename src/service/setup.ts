import { randomInt } from 'node:crypto';
import { type Board, countCodes, describeBoard, parseBoard } from '../core/board.js';
import { type Code, codeAt } from '../core/code.js';
import { invalidRequest, MastermindError, tooLarge } from '../core/error.js';
import { DEFAULT_MAX_GUESSES, type Game, type Mode } from '../core/game.js';
import { parseCode } from '../core/parse-code.js';
import { counted, tidy } from '../core/words.js';
import { MAX_ADVERSARIAL_CODES } from '../solver/limits.js';
import type { GameStore } from '../store/store.js';
import { isKey, randomKey } from './keys.js';

export interface NewGame extends Partial<Board> {
  maxGuesses?: number;
  mode?: Mode;
  secret?: unknown;
  challenge?: string;
}

/** What a game's mode decides. */
type Setup = Pick<Game, 'mode' | 'board' | 'maxGuesses' | 'secret' | 'challenge' | 'date'>;

/** Ten on the classic board, and one more for each peg or colour that makes the code harder to find. */
export function dailyMaxGuesses({ pegs, colors }: Board): number {
  return pegs + colors;
}

export async function setUpGame(games: GameStore, request: NewGame, today: string): Promise<Setup> {
  const { challenge, ...rules } = request;
  if (challenge !== undefined) return acceptChallenge(games, challenge, Object.keys(rules));

  const board = parseBoard(rules);
  const mode = chooseMode(rules);
  const { maxGuesses = DEFAULT_MAX_GUESSES } = rules;
  const setup = { mode, board, maxGuesses, secret: null, challenge: null, date: null };
  switch (mode) {
    case 'random':
      return { ...setup, secret: drawSecret(board) };
    case 'custom':
      return { ...setup, secret: parseCode(board, rules.secret, '/secret'), challenge: randomKey() };
    case 'daily':
      return {
        ...setup,
        maxGuesses: checkDailyGuesses(board, rules.maxGuesses),
        secret: await games.dailySecret(today, board, drawSecret(board)),
        date: today,
      };
    case 'adversarial':
      checkAdversarialBoard(board);
      return setup;
  }
}

function chooseMode({ secret, mode = secret === undefined ? 'random' : 'custom' }: NewGame): Mode {
  if (mode === 'custom' && secret === undefined) {
    throw invalidRequest('A custom game needs a secret, such as {"secret": "1234"}.', '/secret');
  }
  if (mode !== 'custom' && secret !== undefined) {
    throw invalidRequest(`Only a custom game takes a secret: leave out the secret or "${mode}".`, '/secret');
  }
  return mode;
}

function drawSecret(board: Board): Code {
  return codeAt(board, randomInt(countCodes(board)));
}

function checkDailyGuesses(board: Board, asked: number | undefined): number {
  const allowed = dailyMaxGuesses(board);
  if (asked === undefined || asked === allowed) return allowed;
  throw invalidRequest(
    `Everyone has ${allowed} guesses in the daily game on ${describeBoard(board)}: leave out maxGuesses.`,
    '/maxGuesses',
  );
}

function checkAdversarialBoard(board: Board): void {
  if (countCodes(board) <= MAX_ADVERSARIAL_CODES) return;
  throw tooLarge(
    `The adversary plays on boards of up to ${counted(MAX_ADVERSARIAL_CODES, 'code')}, and ${describeBoard(board)} has ${counted(countCodes(board), 'code')}. Take fewer pegs or colors.`,
  );
}

async function acceptChallenge(games: GameStore, key: string, [otherField]: string[]): Promise<Setup> {
  if (otherField !== undefined) {
    throw invalidRequest(
      `A challenge brings its own secret and rules: send it without ${otherField}.`,
      `/${otherField}`,
    );
  }
  const challenge = tidy(key);
  const rules = isKey(challenge) ? await games.findChallenge(challenge) : undefined;
  if (rules !== undefined) return { ...rules, mode: 'custom', challenge, date: null };
  throw new MastermindError(
    'There is no such challenge. Check that all of the key was copied; it ends when its last game is deleted.',
    { kind: 'not-found' },
  );
}
