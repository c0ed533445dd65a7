import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { extname, join, sep } from 'node:path';
import type { RequestHandler } from 'express';
import { sendProblem } from '../problems.js';

/** The smallest first. The build leaves compressed copies beside each file that gains by it. */
const SUFFIXES = { br: '.br', gzip: '.gz', identity: '' };

interface Copy {
  encoding: string;
  body: Buffer;
  etag: string;
}

interface WebFile {
  extension: string;
  /** The last is the file as it is. */
  copies: Copy[];
}

export function builtWebFolder(): string {
  return join(createRequire(import.meta.url).resolve('mastermind/package.json'), '../dist/web');
}

/** Serves the browser game. It is small, so it is read once, and no request can name any other file. */
export function webFiles(folder: string): RequestHandler {
  const files = readFiles(folder);
  return (request, response, next) => {
    const { path, method } = request;
    const file = files.get(path === '/' ? '/index.html' : path);
    if (!file) return next();
    const isHashed = path.startsWith('/assets/');
    response.locals.route = isHashed ? '/assets/*' : path;
    if (method !== 'GET' && method !== 'HEAD') {
      response.setHeader('Allow', 'GET, HEAD');
      return sendProblem(
        response,
        'method-not-allowed',
        `${path} is a page for a browser. The API is at /docs.`,
      );
    }
    const { encoding, body, etag } =
      file.copies.find((copy) => request.acceptsEncodings(copy.encoding)) ??
      file.copies[file.copies.length - 1];
    if (encoding !== 'identity') response.setHeader('Content-Encoding', encoding);
    if (isHashed) response.setHeader('Cache-Control', 'public, max-age=31536000, immutable');
    response.setHeader('ETag', etag).vary('Accept-Encoding').type(file.extension).send(body);
  };
}

function readFiles(folder: string): Map<string, WebFile> {
  const files = new Map<string, WebFile>();
  for (const name of existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : []) {
    const path = join(folder, name);
    if (/\.(br|gz)$/.test(name) || !statSync(path).isFile()) continue;
    const copies = Object.entries(SUFFIXES)
      .filter(([, suffix]) => existsSync(path + suffix))
      .map(([encoding, suffix]) => {
        const body = readFileSync(path + suffix);
        return { encoding, body, etag: `"${createHash('sha256').update(body).digest('base64url')}"` };
      });
    files.set(`/${name.replaceAll(sep, '/')}`, { extension: extname(name), copies });
  }
  return files;
}
