import createClient from 'openapi-fetch';
import type { components, paths } from '../../../openapi/schema.js';
import type { Code } from '../../core/code.js';
import { isRecord } from '../../core/fields.js';
import { EXIT, Failure } from '../failure.js';
import { printable } from '../style.js';

export type Schemas = components['schemas'];

/** Far longer than the service works on any request of a game. */
const PATIENCE_SECONDS = 60;

export interface Api {
  createGame(request: Schemas['NewGameRequest']): Promise<Schemas['Game']>;
  getGame(id: string): Promise<Schemas['Game']>;
  guess(id: string, guess: Code, turn: number): Promise<Schemas['GuessResult']>;
  hint(id: string): Promise<Schemas['Advice']>;
  resign(id: string): Promise<Schemas['Game']>;
  review(id: string): Promise<Schemas['Review']>;
  nextGuess(request: Schemas['NextGuessRequest']): Promise<Schemas['Advice']>;
  findCandidates(request: Schemas['CandidatesRequest']): Promise<Schemas['Candidates']>;
}

/** The service's own refusal. Unless a game deals with it, it ends the command. */
export class Refused extends Failure {
  readonly problem: Schemas['Problem'];

  constructor(problem: Schemas['Problem']) {
    super(
      printable(problem.detail),
      problem.type.startsWith('/problems/invalid-') ? EXIT.wrongUsage : EXIT.failed,
    );
    this.problem = problem;
  }
}

/** The routes that the terminal games use. `interruption` drops the request under way. */
export function createApi(baseUrl: string, interruption: AbortSignal, patience = PATIENCE_SECONDS): Api {
  const client = createClient<paths>({
    baseUrl,
    fetch: (request) => fetch(request, { signal: AbortSignal.any([interruption, timeout(patience)]) }),
  });
  const game = (id: string): { params: { path: { id: string } } } => ({ params: { path: { id } } });

  async function answer<T>(call: Promise<{ data?: T; error?: unknown; response: Response }>): Promise<T> {
    const { data, error, response } = await call.catch((cause: Error) => {
      throw cause instanceof SyntaxError ? stranger('an answer that is not JSON') : unreachable(cause);
    });
    if (data !== undefined) return data;
    throw isProblem(error) ? new Refused(error) : stranger(`status ${response.status}`);
  }
  const stranger = (what: string): Failure =>
    new Failure(`${baseUrl} gave ${what}. Is it a Mastermind server?`);
  const unreachable = (error: Error): Failure =>
    new Failure(`Cannot reach ${baseUrl} (${reasonFor(error)}). Is the server running?`);

  return {
    createGame: (body) => answer(client.POST('/games', { body })),
    getGame: (id) => answer(client.GET('/games/{id}', game(id))),
    guess: (id, guess, turn) =>
      answer(client.POST('/games/{id}/guesses', { ...game(id), body: { guess, turn } })),
    hint: (id) => answer(client.POST('/games/{id}/hints', game(id))),
    resign: (id) => answer(client.POST('/games/{id}/resign', game(id))),
    review: (id) => answer(client.GET('/games/{id}/review', game(id))),
    nextGuess: (body) => answer(client.POST('/solver/next', { body })),
    findCandidates: (body) => answer(client.POST('/solver/candidates', { body })),
  };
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
