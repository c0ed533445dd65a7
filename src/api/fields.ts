// What stands on either side of tsoa's validation: a request's fields are read before it, and its errors reworded after.

import type { ValidateError } from '@tsoa/runtime';
import type { Request, RequestHandler } from 'express';
import { invalidRequest, type MastermindError } from '../core/error.js';
import { pointerTo, refuseUnknownFields } from '../core/fields.js';
import { quote } from '../core/words.js';
import { readBody } from './body.js';
import { operationOf, resolve, type Schema } from './spec.js';

/** Also refuses the unknown fields that tsoa would drop in silence: any on a route that takes none. */
export const readFields: RequestHandler = async (request, _response, next) => {
  const operation = operationOf(request);
  if (!operation) return next();
  const { query } = request;
  const [stray] = Object.keys(query);
  if (stray !== undefined) {
    const known = operation.parameters.filter((each) => each.in === 'query').map(({ name }) => name);
    if (known.length === 0 && operation.requestBody) {
      throw invalidRequest(`Send ${quote(stray)} in the body, not in the address.`, pointerTo('', stray));
    }
    refuseUnknownFields(query, known);
  }

  const { properties = {} } = operation.body;
  request.body = await readBody(request, properties, operation['x-max-body-bytes']);
  refuseUnknownFields(request.body, Object.keys(properties));
  for (const [name, value] of Object.entries(request.body)) {
    // tsoa compares an enum, and null, by `String(value)`, which takes ["daily"] and throws on {"toString": 1}.
    const { enum: values, nullable } = resolve(properties[name]);
    if ((values || nullable) && value instanceof Object) request.body[name] = Array.isArray(value) ? [] : {};
  }
  next();
};

/** The first fault that tsoa found, a missing field before any other, in words that say what would work. */
export function reword({ fields }: ValidateError, request: Request): MastermindError {
  const { parameters = [], body = {} } = operationOf(request) ?? {};
  const schemas = {
    ...Object.fromEntries(parameters.map((each) => [each.name, each.schema])),
    ...body.properties,
  };
  // Its paths are such as `request.pegs`, `limit` and `names.$0`.
  const faults = Object.entries(fields).map(([path, fault]) => {
    const [parent, child] = path.split('.');
    return { ...fault, name: child === undefined || parent in schemas ? parent : child };
  });
  const missing = faults.find(({ value }) => value === undefined);
  if (missing) return invalidRequest(`The field ${missing.name} is missing.`, `/${missing.name}`);
  const sent = [...Object.keys(request.query), ...Object.keys(request.body ?? {})];
  const [{ name, value, message }] = faults.sort((a, b) => sent.indexOf(a.name) - sent.indexOf(b.name));
  const expected = describe(resolve(schemas[name] ?? {}));
  const fault = expected
    ? `must be ${expected}, not ${quote(value)}`
    : `cannot hold ${quote(value)}: ${message}`;
  return invalidRequest(`${name} ${fault}.`, `/${name}`);
}

function describe({
  type,
  enum: values,
  minimum,
  maximum,
  minLength,
  maxLength,
}: Schema): string | undefined {
  if (values) return `one of ${values.join(', ')}`;
  if (type === 'boolean') return 'true or false';
  if (type === 'integer') return `a whole number${maximum ? ` from ${minimum ?? 0} to ${maximum}` : ''}`;
  if (type === 'string')
    return `a string${maxLength ? ` of ${minLength ?? 0} to ${maxLength} characters` : ''}`;
  return undefined;
}
