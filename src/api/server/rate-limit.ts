import { isIP } from 'node:net';
import type { RequestHandler } from 'express';
import { ipKeyGenerator, rateLimit } from 'express-rate-limit';
import { counted } from '../../core/words.js';
import { sendProblem } from '../problems.js';

/** A busy client must not get the server restarted or taken out of service. */
const PROBES = new Set(['/health', '/ready']);

/** It also names the client in `locals.client`, which is what limits their share of the solver. */
export function limitRate(limit: number): RequestHandler {
  return rateLimit({
    limit,
    windowMs: 60_000,
    standardHeaders: 'draft-8',
    legacyHeaders: false,
    keyGenerator: (request, response) => {
      const hops = request.get('X-Forwarded-For');
      // `request.ip` reads the header, where a port would hide a trusted proxy, or make a new client of each connection.
      if (hops) request.headers['x-forwarded-for'] = hops.split(',').map(withoutPort).join();
      // A home has a whole IPv6 subnet, and counts as one client.
      response.locals.client = ipKeyGenerator(request.ip ?? '');
      return response.locals.client;
    },
    skip: (request) => PROBES.has(request.path),
    handler: (_request, response) =>
      sendProblem(
        response,
        'rate-limited',
        `This server takes ${counted(limit, 'request')} a minute from one client. Retry-After says when to go on.`,
      ),
    // Its checks print advice for developers in the middle of the log.
    validate: false,
  });
}

/** Some proxies, such as Azure's, write `203.0.113.7:49152` or `[2001:db8::7]:49152`. */
function withoutPort(hop: string): string {
  const address = hop.trim();
  return isIP(address) ? address : address.replace(/:\d+$/, '').replace(/^\[(.*)\]$/, '$1');
}
