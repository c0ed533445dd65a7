import { closest, distance } from 'fastest-levenshtein';
import { invalidRequest, type MastermindError } from './error.js';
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
  const refusal = findUnknownField(input, known, pointer);
  if (refusal) throw refusal;
}

export function findUnknownField(
  input: object,
  known: readonly string[],
  pointer = '',
): MastermindError | undefined {
  const unknown = Object.keys(input).find((field) => !known.includes(field));
  if (unknown === undefined) return undefined;
  const name = unknown.slice(0, LONGEST_NAME);
  const meant = nearMiss(name, known);
  const advice =
    known.length === 0
      ? 'No fields are taken here.'
      : `${meant ? `Did you mean "${meant}"? ` : ''}The fields are ${known.join(', ')}.`;
  return invalidRequest(`Unknown field ${quote(unknown)}. ${advice}`, pointerTo(pointer, name));
}

/** For a key that must be sent alone. */
export function refuseOtherFields(reason: string, others: object): void {
  const [field] = Object.keys(others);
  if (field !== undefined) throw invalidRequest(`${reason}: send it without ${field}.`, `/${field}`);
}

/** The name that `typed` is a slip for: the same but for case, and an edit in every three letters. */
export function nearMiss(typed: string, names: readonly string[]): string | undefined {
  const folded = names.map((name) => name.toLowerCase());
  const word = typed.toLowerCase();
  const nearest = closest(word, folded) ?? '';
  return distance(word, nearest) <= Math.ceil(nearest.length / 3)
    ? names[folded.indexOf(nearest)]
    : undefined;
}

export function parseBoolean(input: unknown, field: string): boolean {
  if (typeof input === 'boolean') return input;
  throw invalidRequest(`${field} must be true or false, not ${quote(input)}.`, `/${field}`);
}

export function parseWholeNumber(input: unknown, field: string, least: number, most: number): number {
  if (typeof input === 'number' && Number.isInteger(input) && input >= least && input <= most) return input;
  throw invalidRequest(
    `${field} must be a whole number from ${least} to ${most}, not ${quote(input)}.`,
    `/${field}`,
  );
}
