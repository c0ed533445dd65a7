import type { IncomingMessage } from 'node:http';
import getRawBody from 'raw-body';
import { invalidRequest } from '../core/error.js';
import { isRecord } from '../core/fields.js';
import { counted, quote } from '../core/words.js';
import { type Fields, parseForm } from './fields.js';
import { HttpError, malformed } from './http-error.js';
import { parseJson } from './json.js';
import type { Schema } from './spec.js';

/** The limit of every form, and of JSON where an operation names no other. */
export const MAX_BODY_BYTES = 64 * 1024;

const FORMS = 'Send a JSON object, as in {"guess": "1122"}, or a form, as in guess=1122.';

/** Goes by what the body looks like, since plain `curl -d '{…}'` calls its JSON a form. */
export async function readBody(request: IncomingMessage, schema: Schema, limit: number): Promise<Fields> {
  const { 'content-length': length = '0', 'content-type': type = '' } = request.headers;
  if (length === '0' && !request.headers['transfer-encoding']) return {};

  const text = decode(await readBytes(request, limit)).trim();
  if (text === '') return {};
  if (type.startsWith('multipart/')) throw malformed(`Multipart bodies (curl -F) are not read. ${FORMS}`);
  if (/^[[{]/.test(text) || type.includes('json')) {
    const body = parseJson(text);
    if (isRecord(body)) return body;
    throw invalidRequest(`The body is ${quote(body)}. ${FORMS}`, '');
  }
  if (text.length > MAX_BODY_BYTES) throw tooLarge(MAX_BODY_BYTES);
  if (/^[^\s=]+=/.test(text)) return parseForm(text, schema);
  throw malformed(`The body ${quote(text)} is neither JSON nor a form. ${FORMS}`);
}

async function readBytes(request: IncomingMessage, limit: number): Promise<Buffer> {
  const { 'content-length': length, 'content-encoding': encoding = 'identity' } = request.headers;
  if (encoding !== 'identity') throw malformed(`Send the body uncompressed, not as ${quote(encoding)}.`);
  try {
    return await getRawBody(request, { length, limit });
  } catch (error) {
    if ((error as getRawBody.RawBodyError).type === 'entity.too.large') throw tooLarge(limit);
    throw malformed('The body broke off before its end.');
  }
}

/** Windows PowerShell writes its files in UTF-16. A byte order mark is trimmed with the white space. */
function decode(bytes: Buffer): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  return bytes.toString();
}

function tooLarge(limit: number): HttpError {
  return new HttpError('body-too-large', `The body is over the limit of ${counted(limit, 'byte')}.`);
}
