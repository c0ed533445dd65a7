import createClient from 'openapi-fetch';
import type { paths } from '../../../openapi/schema.js';
import { isRecord } from '../../core/fields.js';
import { learnTime } from './clock.js';
import { ApiError } from './error.js';
import type { Problem } from './types.js';

export const client = createClient<paths>({ baseUrl: '.' });

export type Call<T> = Promise<{ data?: T; error?: unknown; response: Response }>;

/** The data of a call's answer. Anything else is thrown as an `ApiError`. */
export async function answer<T>(call: Call<T>): Promise<T> {
  const { data, error, response } = await call;
  learnTime(response);
  if (response.ok) return data as T;
  // A proxy in front of a server that is down answers with a page of its own.
  const problem = isRecord(error) && 'detail' in error ? (error as Problem) : undefined;
  throw new ApiError(problem, Number(response.headers.get('Retry-After')) || 0);
}

/** A connection can die without a word. Past this, a call counts as lost. */
const TIMEOUT_MS = 30_000;

export function withTimeout(signal?: AbortSignal, ms = TIMEOUT_MS): AbortSignal {
  return signal ? AbortSignal.any([signal, AbortSignal.timeout(ms)]) : AbortSignal.timeout(ms);
}

/** The same key again gives the same thing, so it is safe to ask again when the answer was lost. */
export function once(key: string): { header: { 'Idempotency-Key': string } } {
  return { header: { 'Idempotency-Key': key } };
}

/** Plain HTTP has no `crypto.randomUUID`. */
export function randomKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
