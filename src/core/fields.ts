import { closest } from 'fastest-levenshtein';
import { invalidRequest } from './error.js';
import { quote } from './words.js';

/** No field has a longer name, and the cost of comparing names grows with their length. */
const LONGEST_NAME = 64;

export function isRecord(input: unknown): input is Record<string, unknown> {
  return typeof input === 'object' && input !== null && !Array.isArray(input);
}

/** The JSON pointer to a field of the value at `parent`. */
export function pointerTo(parent: string, field: string | number): string {
  return `${parent}/${String(field).replaceAll('~', '~0').replaceAll('/', '~1')}`;
}

/** A misspelt field must not be dropped in silence: name it, and the one that was probably meant. */
export function refuseUnknownFields(input: object, known: readonly string[], pointer = ''): void {
  const unknown = Object.keys(input).find((field) => !known.includes(field));
  if (unknown === undefined) return;
  const name = unknown.slice(0, LONGEST_NAME);
  const advice =
    known.length === 0
      ? 'No fields are taken here.'
      : `Did you mean "${closest(name, known)}"? The fields are ${known.join(', ')}.`;
  throw invalidRequest(`Unknown field ${quote(unknown)}. ${advice}`, pointerTo(pointer, name));
}

export function parseWholeNumber(input: unknown, field: string, least: number, most: number): number {
  if (typeof input === 'number' && Number.isInteger(input) && input >= least && input <= most) return input;
  throw invalidRequest(
    `${field} must be a whole number from ${least} to ${most}, not ${quote(input)}.`,
    `/${field}`,
  );
}
