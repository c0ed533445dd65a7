import { randomInt } from 'node:crypto';
import { type Board, countCodes, describeBoard, parseBoard } from '../core/board.js';
import { type Code, codeAt } from '../core/code.js';
import { invalidRequest, MastermindError, tooLarge } from '../core/error.js';
import { DEFAULT_MAX_GUESSES, type Game, type Mode } from '../core/game.js';
import { parseCode } from '../core/parse-code.js';
import { counted, tidy } from '../core/words.js';
import { MAX_ADVERSARIAL_CODES } from '../solver/types.js';
import type { Store } from '../store/store.js';
import { isKey, randomKey } from './keys.js';

export interface NewGame extends Partial<Board> {
  maxGuesses?: number;
  consistentOnly?: boolean;
  mode?: Game['mode'];
  secret?: unknown;
  challenge?: string;
}

/** What a game's mode decides. */
type Setup = Pick<
  Game,
  'mode' | 'board' | 'maxGuesses' | 'consistentOnly' | 'secret' | 'challenge' | 'date'
> & { ownedChallenge?: boolean };

/** Ten on the classic board, and one more for each peg or colour that makes the code harder to find. */
export function dailyMaxGuesses({ pegs, colors }: Board): number {
  return pegs + colors;
}

export async function setUpGame(store: Store, request: NewGame, today: string): Promise<Setup> {
  const { challenge, ...rules } = request;
  if (challenge !== undefined) return acceptChallenge(store, challenge, rules);

  const board = parseBoard(rules);
  const mode = chooseMode(rules);
  const { maxGuesses = DEFAULT_MAX_GUESSES } = rules;
  const consistentOnly = rules.consistentOnly || undefined;
  const setup = { mode, board, maxGuesses, consistentOnly, secret: null, challenge: null, date: null };
  switch (mode) {
    case 'random':
      return { ...setup, secret: drawSecret(board) };
    case 'custom':
      return { ...setup, secret: parseCode(board, rules.secret, '/secret'), challenge: randomKey() };
    case 'daily':
      refuseHouseRules({ repeatsInGuesses: board.repeatsInGuesses, consistentOnly });
      return {
        ...setup,
        maxGuesses: checkDailyGuesses(board, rules.maxGuesses),
        secret: await store.games.dailySecret(today, board, drawSecret(board)),
        date: today,
      };
    case 'adversarial':
      checkAdversarialBoard(board);
      return setup;
  }
}

function chooseMode({ secret, mode = secret === undefined ? 'random' : 'custom' }: NewGame): Mode {
  if (mode === 'match')
    throw invalidRequest('Only a match makes such a game: start one with POST /matches.', '/mode');
  if (mode === 'custom' && secret === undefined) {
    throw invalidRequest('A custom game needs a secret, such as {"secret": "1234"}.', '/secret');
  }
  if (mode !== 'custom' && secret !== undefined) {
    throw invalidRequest(`Only a custom game takes a secret: leave out the secret or "${mode}".`, '/secret');
  }
  return mode;
}

export function drawSecret(board: Board): Code {
  return codeAt(board, randomInt(countCodes(board)));
}

function refuseHouseRules(rules: Record<string, boolean | undefined>): void {
  const rule = Object.keys(rules).find((name) => rules[name]);
  if (rule)
    throw invalidRequest(`The daily game has the same rules for everyone: leave out ${rule}.`, `/${rule}`);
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

/** For a key that must be sent alone. */
export function refuseCompany(reason: string, others: object): void {
  const [field] = Object.keys(others);
  if (field !== undefined) throw invalidRequest(`${reason}: send it without ${field}.`, `/${field}`);
}

async function acceptChallenge(store: Store, key: string, others: object): Promise<Setup> {
  refuseCompany('A challenge brings its own secret and rules', others);
  const challenge = tidy(key);
  const owned = isKey(challenge) ? await store.challenges.find(challenge) : undefined;
  const rules: Pick<Game, 'board' | 'maxGuesses' | 'consistentOnly' | 'secret'> | undefined =
    owned ?? (await store.games.findByChallenge(challenge));
  if (rules === undefined) {
    throw new MastermindError(
      'There is no such challenge. Check that all of the key was copied; it ends when it, or its last game, is deleted.',
      { kind: 'not-found' },
    );
  }
  const { board, maxGuesses, consistentOnly, secret } = rules;
  return {
    mode: 'custom',
    board,
    maxGuesses,
    consistentOnly,
    secret,
    challenge,
    date: null,
    ownedChallenge: owned !== undefined,
  };
}
