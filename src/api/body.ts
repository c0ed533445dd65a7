import type { Request } from 'express';
import getRawBody from 'raw-body';
import { invalidRequest, MastermindError } from '../core/error.js';
import { isRecord } from '../core/fields.js';
import { counted, quote } from '../core/words.js';
import { type Fields, parseForm } from './fields.js';
import { bodyTooLarge, malformed } from './http-error.js';
import { parseJson } from './json.js';
import type { Schema } from './spec.js';

/** The limit of every form, and of JSON where an operation names no other. */
const MAX_BODY_BYTES = 64 * 1024;

/** Bounds the memory that bodies past that limit hold between them. */
const MAX_LARGE_BODIES = 8;

const FORMS = 'Send a JSON object, as in {"guess": "1122"}, or a form, as in guess=1122.';

/** Reads the bodies of one operation. */
export class BodyReader {
  private largeBodies = 0;

  constructor(
    private readonly schema: Schema,
    private readonly limit = MAX_BODY_BYTES,
  ) {}

  async read(request: Request): Promise<Fields> {
    const { headers } = request;
    const length = headers['transfer-encoding'] ? this.limit : Number(headers['content-length'] ?? 0);
    if (length === 0) return {};
    if (length > this.limit) throw overLimit(this.limit);
    if (length > MAX_BODY_BYTES) this.makeRoom(request);
    const text = decode(await readBytes(request, this.limit)).trim();
    return text === '' ? {} : parseBody(text, headers['content-type'] ?? '', this.schema);
  }

  private makeRoom({ res: response }: Request): void {
    if (this.largeBodies === MAX_LARGE_BODIES) {
      throw new MastermindError('Too many large requests are under way. Try again in a moment.', {
        kind: 'unavailable',
      });
    }
    this.largeBodies++;
    response?.once('close', () => this.largeBodies--);
  }
}

async function readBytes(request: Request, limit: number): Promise<Buffer> {
  const { 'content-encoding': encoding = 'identity' } = request.headers;
  if (encoding !== 'identity') throw malformed(`Send the body uncompressed, not as ${quote(encoding)}.`);
  try {
    return await getRawBody(request, { limit });
  } catch (error) {
    if ((error as getRawBody.RawBodyError).type === 'entity.too.large') throw overLimit(limit);
    throw malformed('The body broke off before its end.');
  }
}

/** Windows PowerShell writes its files in UTF-16. A byte order mark is trimmed with the white space. */
function decode(bytes: Buffer): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  return bytes.toString();
}

/** Goes by what the body looks like, since plain `curl -d '{…}'` calls its JSON a form. */
function parseBody(text: string, type: string, schema: Schema): Fields {
  if (type.startsWith('multipart/')) throw malformed(`Multipart bodies (curl -F) are not read. ${FORMS}`);
  if (/^[[{]/.test(text) || type.includes('json')) {
    const body = parseJson(text);
    if (isRecord(body)) return body;
    throw invalidRequest(`The body is ${quote(body)}. ${FORMS}`, '');
  }
  if (text.length > MAX_BODY_BYTES) throw overLimit(MAX_BODY_BYTES);
  if (/^[^\s=]+=/.test(text)) return parseForm(text, schema);
  throw malformed(`The body ${quote(text)} is neither JSON nor a form. ${FORMS}`);
}

function overLimit(bytes: number): Error {
  return bodyTooLarge(counted(bytes, 'byte'));
}
