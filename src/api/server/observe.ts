import { randomUUID } from 'node:crypto';
import type { RequestHandler } from 'express';
import { refusalOf } from './bad-connections.js';
import { describeError, type Log } from './log.js';
import type { Metrics } from './metrics.js';

export const REQUEST_ID = 'X-Request-Id';

/** What nginx logs for a client that left before its answer. */
const CLIENT_LEFT = 499;

/**
 * Gives each request an id, a log line and a place in the metrics. They name the route's template
 * and nothing that the client sent: a game's id is all that it takes to play it.
 */
export function observe(log: Log, metrics: Metrics): RequestHandler {
  return (request, response, next) => {
    const start = performance.now();
    const requestId = randomUUID();
    response.locals.requestId = requestId;
    response.setHeader(REQUEST_ID, requestId);
    response.on('close', () => {
      const elapsed = performance.now() - start;
      const { method } = request;
      const route: string = response.locals.route ?? request.route?.path ?? 'other';
      const status = response.headersSent ? response.statusCode : (refusalOf(request.socket) ?? CLIENT_LEFT);
      const ms = Math.round(elapsed * 10) / 10;
      metrics.countRequest({ method, route, status }, elapsed / 1000);
      const error = response.locals.error && describeError(response.locals.error);
      log[levelOf(status)]({ requestId, method, route, status, ms, error });
    });
    next();
  };
}

function levelOf(status: number): 'info' | 'warn' | 'error' {
  if (status === 503) return 'warn';
  return status >= 500 ? 'error' : 'info';
}
