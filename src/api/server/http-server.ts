import { once } from 'node:events';
import { createServer, IncomingMessage, type ServerOptions, ServerResponse } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import type { Express } from 'express';
import { refuseBadConnections } from './bad-connections.js';
import { serveUntilDrained } from './drain.js';
import type { Settings } from './settings.js';

const REASONS: Record<string, string> = {
  EADDRINUSE: 'the port is taken. Stop what is using it, or set PORT to another',
  EACCES: 'this user may not use the port. Set PORT to one above 1023',
  EADDRNOTAVAIL: 'this machine has no such address. Check HOST',
  ENOTFOUND: 'there is no such host. Check HOST',
  EAI_AGAIN: 'the name could not be looked up. Check HOST',
};

export interface Listener {
  url: string;
  /** Closes the port after `shutdownDelay`, and resolves when every request that had arrived is answered. */
  drain(): Promise<void>;
  /** Ends the connections that `drain` is still waiting for. */
  hangUp(): void;
}

export async function listen(app: Express, settings: Settings): Promise<Listener> {
  const { host, port, requestTimeout, keepAliveTimeout, shutdownDelay } = settings;
  const server = createServer({
    ...messageClassesOf(app),
    requestTimeout: requestTimeout * 1000,
    headersTimeout: requestTimeout * 1000,
    connectionsCheckingInterval: 500,
    keepAliveTimeout: keepAliveTimeout * 1000,
  });
  const drain = serveUntilDrained(server, app);
  refuseBadConnections(server);
  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    const { code = '', message } = cause as NodeJS.ErrnoException;
    throw new Error(`Cannot listen on ${authority(host, port)}: ${REASONS[code] ?? message}.`, { cause });
  }
  const isEveryAddress = host === '0.0.0.0' || host === '::';
  return {
    url: `http://${authority(isEveryAddress ? 'localhost' : host, (server.address() as AddressInfo).port)}`,
    drain: () => drain(shutdownDelay * 1000),
    hangUp: () => server.closeAllConnections(),
  };
}

/**
 * Express swaps the prototype of every request and response for its own, which makes V8 slow on all that
 * touches them afterwards. Made from classes that have its prototypes already, they need no swap.
 */
function messageClassesOf(app: Express): ServerOptions {
  class Request extends IncomingMessage {}
  class Response<Incoming extends IncomingMessage> extends ServerResponse<Incoming> {}
  app.request = Object.setPrototypeOf(Request.prototype, app.request);
  app.response = Object.setPrototypeOf(Response.prototype, app.response);
  return { IncomingMessage: Request, ServerResponse: Response };
}

function authority(host: string, port: number): string {
  return `${isIPv6(host) ? `[${host}]` : host}:${port}`;
}
