import { once } from 'node:events';
import { createServer, IncomingMessage, type Server, type ServerOptions, ServerResponse } from 'node:http';
import { type AddressInfo, isIPv6, type Socket } from 'node:net';
import type { Express } from 'express';
import { refuseBadConnections } from './bad-connections.js';
import type { Settings } from './settings.js';

/** Longer than load balancers keep an idle connection, so that they never reuse one as we close it. */
const KEEP_ALIVE_MS = 75_000;

const REASONS: Record<string, string> = {
  EADDRINUSE: 'the port is taken. Stop what is using it, or set PORT to another',
  EACCES: 'this user may not use the port. Set PORT to one above 1023',
  EADDRNOTAVAIL: 'this machine has no such address. Check HOST',
  ENOTFOUND: 'there is no such host. Check HOST',
  EAI_AGAIN: 'the name could not be looked up. Check HOST',
};

export interface Listener {
  url: string;
  /** Takes no new connection, and resolves when the requests under way are answered. */
  drain(): Promise<void>;
  /** Ends the connections that `drain` is still waiting for. */
  hangUp(): void;
}

export async function listen(app: Express, { host, port, requestTimeout }: Settings): Promise<Listener> {
  const server = createServer(
    {
      ...messageClassesOf(app),
      requestTimeout: requestTimeout * 1000,
      headersTimeout: requestTimeout * 1000,
      connectionsCheckingInterval: 500,
      keepAliveTimeout: KEEP_ALIVE_MS,
    },
    app,
  );
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => sockets.add(socket.on('close', () => sockets.delete(socket))));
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
    drain: () => drain(server, sockets),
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

async function drain(server: Server, sockets: Set<Socket>): Promise<void> {
  // Left alone, a connection that is kept alive would go on bringing requests.
  server.prependListener('request', (_request, response) => response.setHeader('Connection', 'close'));
  const sweeper = setInterval(() => {
    server.closeIdleConnections();
    // Browsers connect ahead of need, and Node does not count a connection as idle before its first request.
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
  }, 50);
  await once(server.close(), 'close');
  clearInterval(sweeper);
}

function authority(host: string, port: number): string {
  return `${isIPv6(host) ? `[${host}]` : host}:${port}`;
}
