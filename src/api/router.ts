import { type ErrorRequestHandler, type RequestHandler, Router } from 'express';
import { MastermindError } from '../core/error.js';
import type { Services } from '../service/index.js';
import { docsRouter } from './docs.js';
import { ROUTES } from './generated/routes.js';
import { HttpError } from './http-error.js';
import { handlerFor } from './operation.js';
import { sendProblem } from './problems.js';
import { SPEC } from './spec.js';

/** Every operation and the docs. Mount `notFound` and then `problemHandler` after everything else. */
export function apiRouter(services: Services): Router {
  const router = Router();
  for (const route of ROUTES) router[route.method](route.path, handlerFor(route, services));
  router.use(docsRouter());
  for (const [path, operations] of Object.entries(SPEC.paths)) {
    router.all(path.replace('{id}', ':id'), methodNotAllowed(Object.keys(operations)));
  }
  router.all(['/docs', '/openapi.json'], methodNotAllowed(['get']));
  return router;
}

function methodNotAllowed(methods: string[]): RequestHandler {
  const allowed = methods.flatMap((method) => (method === 'get' ? ['GET', 'HEAD'] : method.toUpperCase()));
  return (request, response) => {
    response.setHeader('Allow', allowed.join(', '));
    const detail = `This address takes ${allowed.join(', ')}, not ${request.method}.`;
    sendProblem(response, 'method-not-allowed', detail);
  };
}

export const notFound: RequestHandler = (_, response) => {
  sendProblem(response, 'not-found', 'There is nothing at this address. /docs lists the routes.');
};

/** The one way from an error to an answer. It leaves the server's own faults in `locals.error` for the log. */
export const problemHandler: ErrorRequestHandler = (error, _, response, next) => {
  if (response.destroyed && error?.name === 'AbortError') return;
  if (response.headersSent) return next(error);

  if (error instanceof MastermindError) {
    const { kind, ...facts } = error.refusal;
    if (kind === 'unavailable') response.locals.error = error;
    const detail = error.message;
    sendProblem(response, kind, detail, 'pointer' in facts ? { errors: [{ ...facts, detail }] } : facts);
  } else if (error instanceof HttpError) {
    sendProblem(response, error.problem, error.message);
  } else if (error instanceof URIError) {
    sendProblem(response, 'malformed-request', 'The address has a broken percent-escape.');
  } else {
    response.locals.error = error;
    const { requestId } = response.locals;
    sendProblem(response, 'internal', 'The server failed. Its log has the cause, under this requestId.', {
      requestId,
    });
  }
};
