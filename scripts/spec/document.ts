import type { ProblemName } from '../../src/api/problems.js';

/** The parts of an OpenAPI document that these scripts touch. */
export interface Document {
  openapi: string;
  info: object;
  tags: { name: string }[];
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, Record<string, unknown>> } & Record<string, object>;
}

export interface Operation {
  operationId: string;
  tags: string[];
  security: object[];
  parameters: { in: string }[];
  requestBody?: Message;
  responses: Record<string, Message | { $ref: string }>;
  /** What a controller's method can refuse with, beyond what every operation can. */
  'x-problems'?: ProblemName[];
  [field: string]: unknown;
}

export interface Message {
  description?: string;
  headers?: object;
  content?: Record<string, object>;
}

export function operationsOf(document: Document): { path: string; operation: Operation }[] {
  return Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.values(methods).map((operation) => ({ path, operation })),
  );
}

export function schemaRef(name: string): { $ref: string } {
  return { $ref: `#/components/schemas/${name}` };
}
