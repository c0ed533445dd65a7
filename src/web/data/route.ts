import { type Board, CLASSIC, parseBoard } from '../../core/board.js';
import { parseBoolean, parseWholeNumber } from '../../core/fields.js';
import { MAX_TURNS } from '../../core/history.js';
import { quote } from '../../core/words.js';
import { isSoloMode, rulesFor, type SoloRules, withHardMode } from './rules.js';

const PLAIN = ['solve', 'solve/review', 'rules', 'versus', 'one-device'] as const;
const WITH_ID = ['game', 'review', 'challenge', 'results', 'match', 'join', 'player'] as const;

/**
 * Where the player is. It is written after the `#`, which browsers never send:
 * the server needs only `/`, and no key or token reaches a log.
 */
export type Route =
  | { screen: (typeof PLAIN)[number] | 'play' }
  | { screen: 'new' | 'secret'; rules: SoloRules }
  | { screen: 'strategies' | 'stats'; board: Board }
  | { screen: (typeof WITH_ID)[number]; id: string }
  /** The review of a match's round. Without an id, of the match on this device. */
  | { screen: 'round'; round: number; match?: string }
  | { screen: 'unknown'; reason: string };

export function addressOf(route: Route): string {
  if ('id' in route) return `#/${route.screen}/${route.id}`;
  if ('round' in route) return `#/${route.match ? `match/${route.match}` : 'one-device'}/${route.round}`;
  if ('board' in route) return `#/${route.screen}${queryOf(route.board, CLASSIC)}`;
  if ('rules' in route) {
    const usual = { ...CLASSIC, mode: 'random', maxGuesses: rulesFor(route.rules).maxGuesses };
    return `#/${route.screen}${queryOf(route.rules, usual)}`;
  }
  return route.screen === 'play' ? '#/' : `#/${route.screen}`;
}

export function parseRoute(address: string): Route {
  const [path, search] = address.replace(/^#?\/?/, '').split('?');
  const [, match, round] = /^(?:match\/(\w+)|one-device)\/(\d+)$/.exec(path) ?? [];
  if (round) return { screen: 'round', round: Number(round), match };
  // Whatever follows an id is dropped: links come back from a chat with a bracket or a full stop attached.
  const [, kind, id] = /^(\w+)\/([\w-]+)/.exec(path) ?? [];
  if (isOneOf(WITH_ID, kind)) return { screen: kind, id };
  if (path === '') return { screen: 'play' };
  if (isOneOf(PLAIN, path)) return { screen: path };
  try {
    const query = new URLSearchParams(search);
    if (path === 'new' || path === 'secret') return { screen: path, rules: readRules(query) };
    if (path === 'strategies' || path === 'stats') return { screen: path, board: readBoard(query) };
    return { screen: 'unknown', reason: `There is no page called ${quote(path)}.` };
  } catch (error) {
    return { screen: 'unknown', reason: (error as Error).message };
  }
}

function isOneOf<T extends string>(names: readonly T[], name: string): name is T {
  return names.some((known) => known === name);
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

function readRules(query: URLSearchParams): SoloRules {
  const mode = query.get('mode') ?? 'random';
  if (!isSoloMode(mode)) throw new Error(`There is no kind of game called ${quote(mode)}.`);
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
