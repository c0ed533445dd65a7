import type { Request } from 'express';
import { MastermindError } from '../core/error.js';
import { needsPlayer } from '../service/context.js';
import type { Services } from '../service/index.js';
import { operationOf } from './spec.js';

/**
 * tsoa's `authenticationModule`: gives the id of the player who is asking. A bad token is never taken for none.
 * tsoa does not try the `@Security({})` that makes a token optional, so that is looked up here.
 */
export async function expressAuthentication(request: Request): Promise<string | null> {
  const { authorization } = request.headers;
  if (authorization === undefined) {
    if (operationOf(request)?.security.some((way) => Object.keys(way).length === 0)) return null;
    throw needsPlayer();
  }
  const { players }: Services = request.app.locals.services;
  const token = /^Bearer +(\S+)$/i.exec(authorization)?.[1];
  if (token !== undefined) return players.identify(token);
  throw new MastermindError(
    'The Authorization header must be "Bearer <token>", with a token from POST /players.',
    { kind: 'unauthorized' },
  );
}
