import type { Game, GamePage, GuessResult, TurnList } from '../../src/api/types/games.js';
import type { Score } from '../../src/api/types/notation.js';
import type { NewPlayer, Statistics } from '../../src/api/types/players.js';
import { type Document, type Message, operationsOf } from './document.js';

interface Example {
  /** Bodies by title. The first one gets `answer`. */
  requests?: Record<string, object>;
  answer?: unknown;
}

const turn = { turn: 1, guess: '1122', black: 1, white: 0, feedback: 'o' };
const history = [
  { guess: '1122', feedback: 'o' },
  { guess: '1344', feedback: 'x' },
];

const newGame: Game = {
  id: '9f2c4e7a1b6d40c8a35e8d7f02b1c694',
  mode: 'random',
  pegs: 4,
  colors: 6,
  repeats: true,
  maxGuesses: 10,
  status: 'playing',
  guessesLeft: 10,
  hintsUsed: 0,
  createdAt: '2027-01-05T09:30:00.000Z',
  guesses: [],
};
const game: Game = { ...newGame, guessesLeft: 9, guesses: [turn] };
const playerId = '5d81b0c37e9a4f26b7c0e4a19d3f6852';

/** One player's game against the secret 3632. A test replays it, so that every example stays true. */
const EXAMPLES: Record<string, Example> = {
  createGame: {
    requests: {
      Classic: { pegs: 4, colors: 6 },
      'Bulls and Cows': { colors: 10, repeats: false },
      'Your own secret': { secret: '3632', maxGuesses: 8 },
      Daily: { mode: 'daily' },
      Adversarial: { mode: 'adversarial' },
    },
    answer: newGame,
  },
  makeGuess: {
    requests: { Guess: { guess: '1122' }, 'Safe to send twice': { guess: '1122', turn: 1 } },
    answer: { ...turn, status: 'playing', guessesLeft: 9 } satisfies GuessResult,
  },
  getGame: { answer: game },
  listGames: { answer: { items: [game], nextCursor: null } satisfies GamePage },
  listGuesses: { answer: { items: [turn] } satisfies TurnList },
  resignGame: {
    answer: {
      ...game,
      status: 'resigned',
      finishedAt: '2027-01-05T09:32:00.000Z',
      secret: '3632',
    } satisfies Game,
  },
  createPlayer: { answer: { id: playerId, token: `mm_${'0123456789abcdef'.repeat(4)}` } satisfies NewPlayer },
  getStatistics: {
    answer: {
      id: playerId,
      played: 1,
      won: 0,
      averageGuesses: null,
      solvedIn: [],
      currentStreak: 0,
      longestStreak: 0,
    } satisfies Statistics,
  },
  nextGuess: { requests: { 'After two turns': { history }, 'The first guess': {} } },
  findCandidates: { requests: { 'After two turns': { history, limit: 3 } } },
  evaluateStrategy: { requests: { Knuth: { strategy: 'knuth' } } },
  reviewHistory: { requests: { 'One turn': { history: history.slice(0, 1) } } },
  scoreGuess: {
    requests: { 'Repeated colours': { secret: '5512', guess: '1122' } },
    answer: {
      black: 1,
      white: 1,
      feedback: 'ox',
      marks: [
        { mark: 'white', secretPosition: 3 },
        { mark: 'none', secretPosition: null },
        { mark: 'none', secretPosition: null },
        { mark: 'black', secretPosition: 4 },
      ],
    } satisfies Score,
  },
  checkHealth: { answer: { status: 'ok' } },
  checkReadiness: { answer: { status: 'ok' } },
};

const GAME_ID = {
  description: "The game's `id`. In `/docs`, the example stands for the game that you started last.",
  example: '0'.repeat(32),
};

export function addExamples(document: Document): void {
  for (const { operation } of operationsOf(document)) {
    const { requests = {}, answer } = EXAMPLES[operation.operationId] ?? {};
    for (const parameter of operation.parameters)
      if (parameter.in === 'path') Object.assign(parameter, GAME_ID);
    const examples = Object.entries(requests).map(([title, value]) => [title, { value }]);
    extend(operation.requestBody, { examples: Object.fromEntries(examples) });
    for (const status of [200, 201]) extend(operation.responses[status] as Message, { example: answer });
  }
}

function extend(message: Message | undefined, fields: object): void {
  for (const media of Object.values(message?.content ?? {})) Object.assign(media, fields);
}
