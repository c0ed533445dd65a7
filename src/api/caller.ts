import type { Request, Response } from 'express';
import { MastermindError } from '../core/error.js';
import type { Caller, Services } from '../service/index.js';

export class HttpCaller implements Caller {
  private gone?: AbortSignal;

  constructor(
    readonly playerId: string | null,
    private readonly response: Response,
  ) {}

  get client(): string | undefined {
    return this.response.locals.client;
  }

  /** Aborts when the client goes. It is made on demand, since most requests never reach the solver. */
  get signal(): AbortSignal {
    this.gone ??= whenClientGoes(this.response);
    return this.gone;
  }
}

function whenClientGoes(response: Response): AbortSignal {
  const controller = new AbortController();
  if (response.destroyed) controller.abort();
  response.once('close', () => response.writableEnded || controller.abort());
  return controller.signal;
}

/** The id of the player who is asking, or null with no `Authorization`. A bad one is never taken for none. */
export async function authenticate({ headers }: Request, { players }: Services): Promise<string | null> {
  if (headers.authorization === undefined) return null;
  const token = /^Bearer +(\S+)$/i.exec(headers.authorization)?.[1];
  if (token !== undefined) return players.identify(token);
  throw new MastermindError(
    'The Authorization header must be "Bearer <token>", with a token from POST /players.',
    { kind: 'unauthorized' },
  );
}
