import { readSettings } from './settings.js';
import { startServer } from './start.js';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** `npm start` passes on the Ctrl-C that the terminal has already sent, so one press can arrive twice. */
const ECHO_MS = 500;

/** Runs the server until it is told to stop. A second signal ends it without waiting. */
export async function serve(env: Record<string, string | undefined> = process.env): Promise<void> {
  const { url, close } = await startServer(readSettings(env));
  const told = new Promise((resolve) => {
    for (const signal of SIGNALS) process.on(signal, resolve);
  });
  // Other commands end when their output does. A server whose log has closed, or filled its disk, plays on.
  process.stdout.removeAllListeners('error').on('error', () => {});
  console.log(`Mastermind is running.
  Play in a browser  ${url}
  Explore the API    ${url}/docs
  Play by curl       curl -X POST ${url}/games`);
  await told;
  setTimeout(() => {
    for (const signal of SIGNALS) process.once(signal, () => process.exit(1));
  }, ECHO_MS).unref();
  await close();
}
