import { once } from 'node:events';
import type { RequestListener, Server, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { setImmediate, setTimeout } from 'node:timers/promises';

/** With nothing new for this long, the kernel holds no connection or request that we have not seen. */
const LULL_MS = 50;

/** The longest wait for a lull, and then for a new connection to begin its request. */
const PATIENCE_MS = 1000;

/**
 * Passes the server's requests to the app, and returns the way to stop that loses none of them.
 * `server.close()` alone resets the connections that wait to be accepted, and those whose request is still unread.
 */
export function serveUntilDrained(server: Server, app: RequestListener): (delayMs: number) => Promise<void> {
  const latestResponses = new Map<Socket, ServerResponse | undefined>();
  let arrivals = 0;
  let isDraining = false;
  let lull: Promise<void> | undefined;

  server.on('connection', (socket) => {
    arrivals++;
    latestResponses.set(socket, undefined);
    socket.on('close', () => latestResponses.delete(socket));
  });
  server.on('request', (request, response) => {
    arrivals++;
    latestResponses.set(request.socket, response);
    if (isDraining) makeLast(response);
    // Answers would bring more requests, and under load there would never be a lull.
    if (lull) void lull.then(() => app(request, response));
    else app(request, response);
  });

  async function closeInLull(): Promise<void> {
    const deadline = performance.now() + PATIENCE_MS;
    let seen: number;
    do {
      seen = arrivals;
      await setTimeout(LULL_MS);
      // Timers run before the event loop looks at its sockets, and this runs just after.
      await setImmediate();
    } while (arrivals > seen && performance.now() < deadline);
    server.close();
  }

  return async (delayMs) => {
    isDraining = true;
    for (const response of latestResponses.values()) if (response) makeLast(response);
    await setTimeout(delayMs);
    const closed = once(server, 'close');
    lull = closeInLull();
    await lull;
    const deadline = performance.now() + PATIENCE_MS;
    const sweeper = setInterval(() => {
      server.closeIdleConnections();
      if (performance.now() < deadline) return;
      // Browsers connect ahead of need, and Node does not count a connection as idle before its first request.
      for (const socket of latestResponses.keys()) if (socket.bytesRead === 0) socket.destroy();
    }, LULL_MS);
    await closed;
    clearInterval(sweeper);
  };
}

/** Tells the client to send its next request on a new connection, which a balancer can take elsewhere. */
function makeLast(response: ServerResponse): void {
  if (!response.headersSent) response.setHeader('Connection', 'close');
}
