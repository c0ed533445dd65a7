import createClient from 'openapi-fetch';
import type { components, paths } from '../../../openapi/schema.js';
import type { Code } from '../../core/code.js';
import { isRecord } from '../../core/fields.js';
import { EXIT, Failure } from '../failure.js';
import { printable } from '../style.js';

export type Schemas = components['schemas'];

/** Far longer than the service works on any request of a game. */
const PATIENCE_SECONDS = 60;

/** Too many requests, a proxy with no server behind it, or a server that is busy or stopping. */
const PASSING_STATUSES = [429, 502, 503, 504];

export interface Api {
  createGame(request: Schemas['NewGameRequest']): Promise<Schemas['Game']>;
  getGame(id: string): Promise<Schemas['Game']>;
  guess(id: string, guess: Code, turn: number): Promise<Schemas['GuessResult']>;
  hint(id: string): Promise<Schemas['Advice']>;
  resign(id: string): Promise<Schemas['Game']>;
  review(id: string): Promise<Schemas['Review']>;
  nextGuess(request: Schemas['NextGuessRequest']): Promise<Schemas['Advice']>;
  findCandidates(request: Schemas['CandidatesRequest']): Promise<Schemas['Candidates']>;
  createPlayer(name: string | null): Promise<Schemas['NewPlayer']>;
  updatePlayer(request: Schemas['PlayerRequest']): Promise<Schemas['Player']>;
  createMatch(request: Schemas['NewMatchRequest'], key: string): Promise<Schemas['Match']>;
  getMatch(id: string, query?: { after: number; wait?: number }): Promise<Schemas['Match']>;
  setSecret(id: string, secret: Code, round: number): Promise<Schemas['Match']>;
  resignMatch(id: string): Promise<Schemas['Match']>;
}

/** A request that came to nothing, or whose answer was lost. */
export class RequestFailure extends Failure {
  /** Only where asking again may help: the seconds to wait first. */
  retryAfter?: number;
}

/** The service's own refusal. Unless a game deals with it, it ends the command. */
export class Refused extends RequestFailure {
  readonly problem: Schemas['Problem'];

  constructor(problem: Schemas['Problem']) {
    super(problem.detail, problem.type.startsWith('/problems/invalid-') ? EXIT.wrongUsage : EXIT.failed);
    this.problem = problem;
  }
}

export function isRefusal(error: unknown, kind: string): boolean {
  return error instanceof Refused && error.problem.type === `/problems/${kind}`;
}

/** The routes that the terminal games use. `interruption` drops the request under way. */
export function createApi(
  baseUrl: string,
  interruption: AbortSignal,
  patience = PATIENCE_SECONDS,
  token?: string,
): Api {
  const client = createClient<paths>({
    baseUrl,
    headers: { Authorization: token && `Bearer ${token}` },
    fetch: (request) => fetch(request, { signal: AbortSignal.any([interruption, timeout(patience)]) }),
  });
  const at = (id: string): { params: { path: { id: string } } } => ({ params: { path: { id } } });

  async function answer<T>(call: Promise<{ data?: T; error?: unknown; response: Response }>): Promise<T> {
    const { data, error, response } = await call.catch((cause: Error) => {
      throw cause instanceof SyntaxError ? stranger('an answer that is not JSON') : unreachable(cause);
    });
    if (data !== undefined) return asText(data);
    const failure = isProblem(error) ? new Refused(asText(error)) : stranger(`status ${response.status}`);
    if (PASSING_STATUSES.includes(response.status)) {
      failure.retryAfter = Number(response.headers.get('Retry-After')) || 0;
    }
    throw failure;
  }
  const stranger = (what: string): RequestFailure =>
    new RequestFailure(`${baseUrl} gave ${what}. Is it a Mastermind server?`);
  const unreachable = (error: Error): RequestFailure => {
    const failure = new RequestFailure(
      `Cannot reach ${baseUrl} (${reasonFor(error)}). Is the server running?`,
    );
    failure.retryAfter = 0;
    return failure;
  };

  return {
    createGame: (body) => answer(client.POST('/games', { body })),
    getGame: (id) => answer(client.GET('/games/{id}', at(id))),
    guess: (id, guess, turn) =>
      answer(client.POST('/games/{id}/guesses', { ...at(id), body: { guess, turn } })),
    hint: (id) => answer(client.POST('/games/{id}/hints', at(id))),
    resign: (id) => answer(client.POST('/games/{id}/resign', at(id))),
    review: (id) => answer(client.GET('/games/{id}/review', at(id))),
    nextGuess: (body) => answer(client.POST('/solver/next', { body })),
    findCandidates: (body) => answer(client.POST('/solver/candidates', { body })),
    createPlayer: (name) => answer(client.POST('/players', { body: { name } })),
    updatePlayer: (body) => answer(client.PATCH('/players/me', { body })),
    createMatch: (body, key) =>
      answer(client.POST('/matches', { body, params: { header: { 'Idempotency-Key': key } } })),
    getMatch: (id, query) => answer(client.GET('/matches/{id}', { params: { path: { id }, query } })),
    setSecret: (id, secret, round) =>
      answer(client.POST('/matches/{id}/secrets', { ...at(id), body: { secret, round } })),
    resignMatch: (id) => answer(client.POST('/matches/{id}/resign', at(id))),
  };
}

/** Any string of an answer may be printed, and a server is not trusted with the terminal. */
function asText<T>(answer: T): T {
  return JSON.parse(JSON.stringify(answer), (_, value) =>
    typeof value === 'string' ? printable(value) : value,
  );
}

/** On Node 20, an `AbortSignal.timeout` that only `AbortSignal.any` refers to is collected, and never fires. */
function timeout(seconds: number): AbortSignal {
  const controller = new AbortController();
  setTimeout(() => controller.abort(new Error(`no answer in ${seconds} s`)), seconds * 1000).unref();
  return controller.signal;
}

function isProblem(body: unknown): body is Schemas['Problem'] {
  return isRecord(body) && typeof body.type === 'string' && typeof body.detail === 'string';
}

/** fetch says only "fetch failed", and keeps the reason in its cause. */
function reasonFor(error: Error): string {
  const cause = (error.cause ?? error) as NodeJS.ErrnoException;
  return cause.code ?? cause.message;
}
