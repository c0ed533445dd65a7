import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DATA_FOLDER, type Host, isLasting } from './session.js';

/** A server that has forgotten a token may be back with its data tomorrow, so a few are tried. */
const MOST_TRIED = 10;

/** The user's tokens for one host, oldest first. */
export function readTokens(host: Host): string[] {
  const file = fileOf(host);
  return existsSync(file) ? (readFileSync(file, 'utf8').match(/[!-~]+/g) ?? []).slice(-MOST_TRIED) : [];
}

/** Adds a line, so that neither a second terminal nor a crash can take an earlier token away. */
export function keepToken(host: Host, token: string): void {
  if (!isLasting(host)) return;
  const file = fileOf(host);
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  appendFileSync(file, `${token}\n`, { mode: 0o600 });
}

/** An address is no file name, and a database's may hold a password. */
function fileOf(host: Host): string {
  const address = 'server' in host ? host.server : host.databaseUrl;
  return join(DATA_FOLDER, 'tokens', createHash('sha256').update(address).digest('hex'));
}
