import type { Readable, Transform } from 'node:stream';
import { createBrotliDecompress, createUnzip } from 'node:zlib';
import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding-lite.js';
import type { Request } from 'express';
import { invalidRequest, MastermindError } from '../core/error.js';
import { pointerTo } from '../core/fields.js';
import { counted, quote, tidy } from '../core/words.js';
import { parseJson } from './json.js';
import { bodyTooLarge, malformed } from './problems.js';
import type { Schema, Schemas } from './spec.js';

/** The limit of every form, and of JSON where an operation names no other. */
const MAX_BODY_BYTES = 64 * 1024;

/** Bounds the memory that bodies past that limit hold between them. */
const MAX_LARGE_BODIES = 8;
const largeBodies = new Set<Request>();

const DECOMPRESSORS = new Map<string, () => Transform>([
  ['gzip', createUnzip],
  ['x-gzip', createUnzip],
  ['deflate', createUnzip],
  ['br', createBrotliDecompress],
]);

const NON_ASCII_ESCAPES = /%[89a-f][\da-f](?:%[\da-f]{2})*/gi;

export const BODY_ADVICE = 'Send a JSON object, as in {"guess": "1122"}, or a form, as in guess=1122.';

/** Undefined for no body. It goes by what the body looks like, since plain `curl -d '{…}'` calls its JSON a form. */
export async function readBody(
  request: Request,
  schemas: Schemas = {},
  limit = MAX_BODY_BYTES,
): Promise<unknown> {
  const {
    'content-length': length = 0,
    'content-type': type = '',
    'transfer-encoding': chunked,
  } = request.headers;
  if (!chunked && Number(length) === 0) return undefined;
  admit(request, Number(length), limit);
  const bytes = await readBytes(request, limit);
  const charset = normalizeEncoding(/;\s*charset="?([^";]*)/i.exec(type)?.[1] ?? '') ?? 'utf-8';
  // This adds the East Asian charsets to the decoder. It takes 5 MB, so it is loaded only when it may be needed.
  if (charset !== 'utf-8') await import('@exodus/bytes/encoding.js');
  // A byte order mark outranks the charset, as in a file from Windows PowerShell.
  const decode = (encoded: Buffer): string => legacyHookDecode(encoded, charset);
  const text = decode(bytes).trim();
  if (text === '') return undefined;
  if (type.startsWith('multipart/'))
    throw malformed(`Multipart bodies (curl -F) are not read. ${BODY_ADVICE}`);
  if (/^[[{]/.test(text) || type.includes('json')) return parseJson(text);
  if (text.length > MAX_BODY_BYTES) throw bodyTooLarge(counted(MAX_BODY_BYTES, 'byte'));
  if (!/^[^\s=]+=/.test(text))
    throw malformed(`The body ${quote(text)} is neither JSON nor a form. ${BODY_ADVICE}`);
  // A form's escapes are bytes in its charset too, but URLSearchParams reads them as UTF-8.
  const inUtf8 = text.replace(NON_ASCII_ESCAPES, (escapes) =>
    encodeURIComponent(decode(Buffer.from(escapes.replaceAll('%', ''), 'hex'))),
  );
  return parseForm(inUtf8, schemas);
}

/** Express's own parsers read an oversized body to its end before they refuse it. This one stops at the limit. */
async function readBytes(request: Request, limit: number): Promise<Buffer> {
  const source = decompressed(request);
  const chunks: Buffer[] = [];
  let size = 0;
  return new Promise((resolve, reject) => {
    const stop = (error: unknown): void => {
      source.removeAllListeners('data').pause();
      request.unpipe();
      if (source !== request) source.destroy();
      reject(error);
    };
    source.on('data', (chunk: Buffer) => {
      size += chunk.length;
      try {
        admit(request, size, limit);
        chunks.push(chunk);
      } catch (error) {
        stop(error);
      }
    });
    source.on('end', () => resolve(Buffer.concat(chunks)));
    request.on('error', () => stop(malformed('The body broke off before its end.')));
    source.on('error', () => stop(malformed('The body is not compressed as its Content-Encoding says.')));
  });
}

function decompressed(request: Request): Readable {
  const encoding = request.headers['content-encoding']?.toLowerCase() ?? 'identity';
  if (encoding === 'identity') return request;
  const decompressor = DECOMPRESSORS.get(encoding);
  if (decompressor) return request.pipe(decompressor());
  throw malformed(`Send the body uncompressed or as gzip, not as ${quote(encoding)}.`);
}

/** A body counts as large only once it is known to be, which for one in chunks is as they come. */
function admit(request: Request, size: number, limit: number): void {
  if (size > limit) throw bodyTooLarge(counted(limit, 'byte'));
  if (size <= MAX_BODY_BYTES || largeBodies.has(request)) return;
  if (largeBodies.size === MAX_LARGE_BODIES || request.res?.destroyed) {
    throw new MastermindError('Too many large requests are under way. Try again in a moment.', {
      kind: 'unavailable',
    });
  }
  largeBodies.add(request);
  request.res?.once('close', () => largeBodies.delete(request));
}

function parseForm(text: string, schemas: Schemas): Record<string, unknown> {
  const fields = new Map<string, unknown>();
  for (const [name, value] of new URLSearchParams(text)) {
    if (fields.has(name)) throw givenTwice(name);
    fields.set(name, typed(value, schemas[name] ?? {}));
  }
  // A + that is one of the marks would be read as a space, and the feedback would lose a mark in silence.
  const history = /(?:^|&)history=([^&]*)/.exec(text)?.[1] ?? '';
  if (String(fields.get('marks')).includes('+') && history.includes('+') && !/%2B/i.test(history)) {
    throw invalidRequest(
      'In a form + is a space. Write every + of the history as %2B, and a space as %20.',
      '/history',
    );
  }
  return Object.fromEntries(fields);
}

export function givenTwice(name: string): MastermindError {
  return invalidRequest(`The field ${quote(name)} is given twice. Send it once.`, pointerTo('', name));
}

/**
 * A form's values are all text, and each takes the type of its field if it can.
 * tsoa's `bodyCoercion` would do this to JSON too, and read `"repeats": null` as false.
 */
function typed(value: string, { type, enum: values }: Schema): unknown {
  const text = tidy(value);
  if (type === 'integer' && /^-?\d+$/.test(text)) return Number(text);
  if (type === 'boolean' && /^(true|false)$/i.test(text)) return /true/i.test(text);
  return values ? text : value;
}
