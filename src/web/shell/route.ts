import { type Board, CLASSIC, parseBoard } from '../../core/board.js';
import { parseBoolean, parseWholeNumber } from '../../core/fields.js';
import { MAX_TURNS } from '../../core/history.js';
import { quote } from '../../core/words.js';
import { isMode, type Rules, rulesFor, withHardMode } from '../play/rules.js';

/**
 * Where the player is. It is written after the `#`, which browsers never send:
 * the server needs only `/`, and no challenge key reaches a log.
 */
export type Route =
  | { screen: 'play' | 'solve' | 'solve/review' | 'rules' }
  | { screen: 'new' | 'secret'; rules: Rules }
  | { screen: 'strategies' | 'stats'; board: Board }
  | { screen: 'game' | 'review' | 'challenge'; id: string }
  | { screen: 'unknown'; reason: string };

export function addressOf(route: Route): string {
  if ('id' in route) return `#/${route.screen}/${route.id}`;
  if ('board' in route) return `#/${route.screen}${queryOf(route.board, CLASSIC)}`;
  if ('rules' in route) {
    const usual = { ...CLASSIC, mode: 'random', maxGuesses: rulesFor(route.rules).maxGuesses };
    return `#/${route.screen}${queryOf(route.rules, usual)}`;
  }
  return route.screen === 'play' ? '#/' : `#/${route.screen}`;
}

export function parseRoute(address: string): Route {
  const [path, search] = address.replace(/^#?\/?/, '').split('?');
  // Whatever follows an id is dropped: links come back from a chat with a bracket or a full stop attached.
  const [, kind, id] = /^(game|review|challenge)\/([\w-]+)/.exec(path) ?? [];
  if (kind === 'game' || kind === 'review' || kind === 'challenge') return { screen: kind, id };
  if (path === '') return { screen: 'play' };
  if (path === 'solve' || path === 'solve/review' || path === 'rules') return { screen: path };
  try {
    const query = new URLSearchParams(search);
    if (path === 'new' || path === 'secret') return { screen: path, rules: readRules(query) };
    if (path === 'strategies' || path === 'stats') return { screen: path, board: readBoard(query) };
    return { screen: 'unknown', reason: `There is no page called ${quote(path)}.` };
  } catch (error) {
    return { screen: 'unknown', reason: (error as Error).message };
  }
}

/** Only what differs from the usual is written. */
function queryOf(fields: object, usual: object): string {
  const unusual = Object.entries(fields).filter(([name, value]) => Reflect.get(usual, name) !== value);
  return unusual.length === 0 ? '' : `?${new URLSearchParams(unusual)}`;
}

function readBoard(query: URLSearchParams): Board {
  const [pegs, colors, repeats] = ['pegs', 'colors', 'repeats'].map((name) => readField(query, name));
  // The parser checks the type of each.
  return parseBoard({ pegs, colors, repeats } as Partial<Board>);
}

function readRules(query: URLSearchParams): Rules {
  const mode = query.get('mode') ?? 'random';
  if (!isMode(mode)) throw new Error(`There is no kind of game called ${quote(mode)}.`);
  const repeatsInGuesses = readField(query, 'repeatsInGuesses');
  const board = parseBoard({ ...readBoard(query), repeatsInGuesses } as Partial<Board>);
  const consistentOnly = parseBoolean(readField(query, 'consistentOnly') ?? false, 'consistentOnly');
  if (mode === 'daily' && (board.repeatsInGuesses || consistentOnly)) {
    throw new Error(
      'The daily game has the same rules for everyone: no hard mode, and no repeats in guesses only.',
    );
  }
  const rules = withHardMode(rulesFor(board, mode), consistentOnly);
  const maxGuesses = readField(query, 'maxGuesses') ?? rules.maxGuesses;
  return { ...rules, maxGuesses: parseWholeNumber(maxGuesses, 'maxGuesses', 1, MAX_TURNS) };
}

function readField(query: URLSearchParams, name: string): unknown {
  const text = query.get(name) ?? undefined;
  return text !== undefined && /^([1-9]\d*|0|true|false)$/.test(text) ? JSON.parse(text) : text;
}
