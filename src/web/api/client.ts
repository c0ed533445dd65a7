import createClient from 'openapi-fetch';
import type { paths } from '../../../openapi/schema.js';
import { isRecord } from '../../core/fields.js';
import { Trouble } from './trouble.js';
import type { Problem } from './types.js';

export const client = createClient<paths>({ baseUrl: '.' });

export type Call<T> = Promise<{ data?: T; error?: unknown; response: Response }>;

/** The data of a call's answer. Anything else is thrown as `Trouble`. */
export async function answer<T>(call: Call<T>): Promise<T> {
  const { data, error, response } = await call;
  if (response.ok) return data as T;
  // A proxy in front of a server that is down answers with a page of its own.
  const problem = isRecord(error) && 'detail' in error ? (error as Problem) : undefined;
  throw new Trouble(problem, Number(response.headers.get('Retry-After')) || 0);
}
