import { invalidRequest } from '../core/error.js';
import { parseWholeNumber, pointerTo, refuseUnknownFields } from '../core/fields.js';
import { quote, tidy } from '../core/words.js';
import { resolve, type Schema } from './spec.js';

export type Fields = Record<string, unknown>;

const MAX_INT32 = 2 ** 31 - 1;

const TRUTH = new Map([
  ['true', true],
  ['false', false],
]);

/**
 * Checks a request's own fields against their schemas. Codes, histories and trees pass as they are:
 * what they may be depends on the board, and their parsers can say much better what is wrong.
 */
export function checkFields(fields: Fields, { properties = {}, required = [] }: Schema): Fields {
  refuseUnknownFields(fields, Object.keys(properties));
  for (const name of required) {
    if (fields[name] === undefined) throw invalidRequest(`The field ${name} is missing.`, `/${name}`);
  }
  for (const [name, value] of Object.entries(fields)) checkField(name, value, resolve(properties[name]));
  return fields;
}

function checkField(name: string, value: unknown, schema: Schema): void {
  const refuse = (expected: string): never => {
    throw invalidRequest(`${name} must be ${expected}, not ${quote(value)}.`, `/${name}`);
  };
  if (schema.enum && !schema.enum.includes(value)) refuse(`one of ${schema.enum.join(', ')}`);
  if (schema.type === 'boolean' && typeof value !== 'boolean') refuse('true or false');
  if (schema.type === 'string' && typeof value !== 'string') refuse('a string');
  if (schema.type === 'integer') {
    parseWholeNumber(value, name, schema.minimum ?? 0, schema.maximum ?? MAX_INT32);
  }
}

/** Reads a form or a query string. All its values are text, so each takes the type of its field. */
export function parseForm(text: string, { properties = {} }: Schema): Fields {
  const fields = new Map<string, unknown>();
  for (const [name, value] of new URLSearchParams(text)) {
    if (fields.has(name)) {
      throw invalidRequest(`The field ${quote(name)} is given twice. Send it once.`, pointerTo('', name));
    }
    fields.set(name, Object.hasOwn(properties, name) ? typed(value, resolve(properties[name])) : value);
  }
  return Object.fromEntries(fields);
}

/** Text that is not of the type stays text, for `checkFields` to refuse. */
function typed(value: string, { type }: Schema): unknown {
  const text = tidy(value);
  if (type === 'integer') return /^-?\d+$/.test(text) ? Number(text) : value;
  if (type === 'boolean') return TRUTH.get(text.toLowerCase()) ?? value;
  return text;
}
