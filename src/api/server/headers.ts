import cors from 'cors';
import type { RequestHandler } from 'express';
import helmet from 'helmet';
import { OPERATIONS } from '../spec.js';
import { REQUEST_ID } from './observe.js';
import type { Settings } from './settings.js';

const SELF = "'self'";
const NONE = "'none'";

/** Nothing here needs HTTPS: the server speaks plain HTTP, and whatever adds TLS can add HSTS. */
export const securityHeaders: RequestHandler = helmet({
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

/** Allows the spec's methods and whatever headers a page asks to send, and shows it the spec's headers. */
export function crossOrigin(origin: Settings['corsOrigins']): RequestHandler {
  const answers = OPERATIONS.flatMap(({ responses }) => Object.values(responses));
  const inSpec = new Set(answers.flatMap(({ headers = {} }) => Object.keys(headers)));
  return cors({
    origin,
    methods: ['HEAD', ...new Set(OPERATIONS.map(({ method }) => method))].join(),
    exposedHeaders: [...inSpec, 'Retry-After', 'RateLimit', 'RateLimit-Policy', REQUEST_ID].join(),
    maxAge: 86_400,
  });
}
