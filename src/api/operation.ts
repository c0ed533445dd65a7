import type { Controller } from '@tsoa/runtime';
import type { Request, RequestHandler, Response } from 'express';
import { invalidRequest } from '../core/error.js';
import { pointerTo } from '../core/fields.js';
import { quote } from '../core/words.js';
import type { Caller, Services } from '../service/index.js';
import { BodyReader } from './body.js';
import { authenticate, HttpCaller } from './caller.js';
import { checkFields, type Fields, parseForm } from './fields.js';
import { type Operation, resolve, type Schema, SPEC } from './spec.js';

/** A controller's method, as tsoa found it. */
export interface Route {
  method: 'get' | 'post' | 'delete';
  path: string;
  status: number;
  Controller: new (services: Services, caller: Caller) => Controller;
  action: (...args: never[]) => unknown;
  /** Where each of its arguments comes from. */
  sources: ('path' | 'queries' | 'body')[];
}

/**
 * Takes a request to its controller, and the answer back. It stands in for tsoa's own handler, whose
 * validation reads no forms and cannot say in plain words what is wrong with a code or a history.
 */
export function handlerFor(route: Route, services: Services): RequestHandler {
  const operation = SPEC.paths[route.path.replace(':id', '{id}')][route.method];
  const bodySchema = resolve(operation.requestBody?.content['application/json'].schema ?? {});
  const querySchema = querySchemaOf(operation);
  const bodies = new BodyReader(bodySchema, operation['x-max-body-bytes']);

  return async (request, response) => {
    const playerId = operation.security.length > 0 ? await authenticate(request, services) : null;
    const input = {
      path: request.params.id,
      queries: readQuery(request, querySchema, bodySchema),
      body: checkFields(await bodies.read(request), bodySchema),
    };
    const controller = new route.Controller(services, new HttpCaller(playerId, response));
    const args = route.sources.map((source) => input[source]);
    const answer = await Reflect.apply(route.action, controller, args);
    send(response, controller.getStatus() ?? route.status, controller.getHeaders(), answer);
  };
}

function querySchemaOf({ parameters }: Operation): Schema {
  const inQuery = parameters.filter((parameter) => parameter.in === 'query');
  return { properties: Object.fromEntries(inQuery.map(({ name, schema }) => [name, schema])) };
}

function readQuery({ url }: Request, schema: Schema, bodySchema: Schema): Fields {
  const start = url.indexOf('?');
  if (start < 0) return {};
  const fields = parseForm(url.slice(start + 1), schema);
  const [name] = Object.keys(fields);
  if (name !== undefined && bodySchema.properties) {
    throw invalidRequest(`Send ${quote(name)} in the body, not in the address.`, pointerTo('', name));
  }
  return checkFields(fields, schema);
}

function send(response: Response, status: number, headers: object, answer: unknown): void {
  if (answer === undefined) {
    response.writeHead(status).end();
    return;
  }
  // The newline keeps a shell's prompt off the end of curl's output.
  const body = `${JSON.stringify(answer)}\n`;
  response
    .writeHead(status, {
      ...headers,
      'Content-Type': 'application/json; charset=utf-8',
      'Content-Length': Buffer.byteLength(body),
      'Cache-Control': 'no-store',
    })
    .end(body);
}
