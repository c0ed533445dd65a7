import type { Request } from 'express';
import document from '../../openapi/openapi.json' with { type: 'json' };

/** The parts of OpenAPI that the server reads. */
export interface Schema {
  $ref?: string;
  allOf?: [Schema];
  type?: string;
  enum?: unknown[];
  nullable?: boolean;
  minimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
  properties?: Record<string, Schema>;
  required?: string[];
}

interface Operation {
  parameters: { in: string; name: string; schema: Schema }[];
  requestBody?: { content: { 'application/json': { schema: Schema } } };
  responses: Record<string, { headers?: object }>;
  security: object[];
  'x-max-body-bytes'?: number;
}

interface Spec {
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, Schema> };
}

export const SPEC = document as unknown as Spec;

/** Every operation, with its method and path as Express writes them. */
export const OPERATIONS = Object.entries(SPEC.paths).flatMap(([path, operations]) =>
  Object.entries(operations).map(([method, operation]) => ({
    ...operation,
    method: method.toUpperCase(),
    path: path.replace(/{(\w+)}/g, ':$1'),
    body: resolve(operation.requestBody?.content['application/json'].schema ?? {}),
  })),
);

/** What the spec says of the route that a request has reached. Nothing, if that is `@Hidden`. */
export function operationOf({ method, route }: Request): (typeof OPERATIONS)[number] | undefined {
  const wanted = method === 'HEAD' ? 'GET' : method;
  return OPERATIONS.find((operation) => operation.path === route.path && operation.method === wanted);
}

export function resolve(schema: Schema): Schema {
  if (schema.allOf) return resolve(schema.allOf[0]);
  return schema.$ref ? SPEC.components.schemas[schema.$ref.replace('#/components/schemas/', '')] : schema;
}
