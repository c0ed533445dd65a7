import { IncomingMessage, ServerResponse } from 'node:http';
import { Socket } from 'node:net';
import cors from 'cors';
import type { RequestHandler } from 'express';
import helmet from 'helmet';
import { REQUEST_ID } from './observe.js';
import type { Settings } from './settings.js';

const SELF = "'self'";
const NONE = "'none'";

/** Nothing here needs HTTPS: the server speaks plain HTTP, and whatever adds TLS can add HSTS. */
const protect = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: [SELF],
      // Swagger UI sets styles inline and has its icons in data: URLs.
      styleSrc: [SELF, "'unsafe-inline'"],
      imgSrc: [SELF, 'data:'],
      objectSrc: [NONE],
      baseUri: [NONE],
      formAction: [SELF],
      frameAncestors: [NONE],
    },
  },
  strictTransportSecurity: false,
  // Over plain HTTP, browsers refuse these two with a complaint in the console.
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  // These are for browsers and plug-ins that are gone, or are covered by the policy above.
  xDnsPrefetchControl: false,
  xDownloadOptions: false,
  xFrameOptions: false,
  xPermittedCrossDomainPolicies: false,
  xXssProtection: false,
});

/** The headers are the same for every answer, so helmet is asked for them only once. */
export function securityHeaders(): RequestHandler {
  const sample = new ServerResponse(new IncomingMessage(new Socket()));
  protect(sample.req, sample, () => {});
  const headers = sample.getHeaderNames().map((name) => [name, String(sample.getHeader(name))]);
  return (_request, response, next) => {
    for (const [name, value] of headers) response.setHeader(name, value);
    response.setHeader('Cache-Control', 'no-cache');
    next();
  };
}

export function crossOrigin(origin: Settings['corsOrigins']): RequestHandler {
  return cors({
    origin,
    methods: 'GET,HEAD,POST,DELETE',
    exposedHeaders: `Location,Retry-After,RateLimit,RateLimit-Policy,${REQUEST_ID}`,
    maxAge: 86_400,
  });
}
