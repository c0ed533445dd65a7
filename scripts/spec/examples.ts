import type { Game, GamePage, GuessResult, TurnList } from '../../src/api/types/games.js';
import type { Score } from '../../src/api/types/notation.js';
import type { NewPlayer, Statistics } from '../../src/api/types/players.js';
import type { StrategyList } from '../../src/api/types/solver.js';
import { STRATEGIES, STRATEGY_DESCRIPTIONS } from '../../src/solver/strategies.js';
import type { Advice, Candidates, Evaluation, Review } from '../../src/solver/types.js';
import { type Document, type Message, operationsOf } from './document.js';

interface Example {
  /** Bodies by title. The first one gets `answer`. */
  requests?: Record<string, object>;
  answer?: unknown;
}

const turn = { turn: 1, guess: '1122', black: 1, white: 0, feedback: 'o' };
const history = [{ guess: '1122', feedback: 'o' }];
const codes = (text: string): string[] => text.split(' ');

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
const advice: Advice = {
  status: 'guessing',
  turn: 2,
  guess: '1334',
  strategy: 'best',
  consistent: true,
  candidates: 256,
  examples: codes(
    '1333 1334 1335 1336 1343 1344 1345 1346 1353 1354 1355 1356 1363 1364 1365 1366 1433 1434 1435 1436',
  ),
  exact: true,
  expectedGuesses: 3.5078125,
  worstCase: 4,
};
const review: Review = {
  turns: [
    {
      turn: 1,
      guess: '1122',
      feedback: 'o',
      candidatesBefore: 1296,
      candidatesAfter: 256,
      consistent: true,
      contradicts: [],
      expectedGuesses: 4.3996913580246915,
      bestGuess: '1123',
      bestExpectedGuesses: 4.340277777777778,
      loss: 0.05941358024691358,
      luck: -0.10812114197530853,
      grade: 'good',
      exact: true,
    },
  ],
};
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
  takeHint: { answer: advice },
  reviewGame: { answer: review },
  resignGame: {
    answer: {
      ...game,
      status: 'resigned',
      hintsUsed: 1,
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
  nextGuess: { requests: { 'After one turn': { history }, 'The first guess': {} }, answer: advice },
  findCandidates: {
    requests: { 'After one turn': { history, limit: 3 } },
    answer: { candidates: 256, examples: codes('1333 1334 1335') } satisfies Candidates,
  },
  listStrategies: {
    answer: {
      items: STRATEGIES.map((name) => ({ name, description: STRATEGY_DESCRIPTIONS[name] })),
    } satisfies StrategyList,
  },
  evaluateStrategy: {
    requests: {
      "Knuth's strategy": { strategy: 'knuth' },
      'With its tree': { pegs: 2, colors: 3, includeTree: true },
    },
    answer: {
      secrets: 1296,
      totalGuesses: 5801,
      averageGuesses: 4.47608024691358,
      worstCase: 5,
      solvedIn: [1, 6, 62, 533, 694],
      hardest: codes(
        '1116 1126 1133 1141 1144 1153 1156 1162 1163 1164 1165 1166 1216 1236 1243 1253 1263 1264 1266 1311',
      ),
    } satisfies Evaluation,
  },
  reviewHistory: { requests: { 'One turn': { history } }, answer: review },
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
