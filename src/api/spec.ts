import document from '../../openapi/openapi.json' with { type: 'json' };

/** The parts of OpenAPI that the server reads. */
export interface Schema {
  $ref?: string;
  allOf?: [Schema];
  type?: string;
  enum?: unknown[];
  minimum?: number;
  maximum?: number;
  properties?: Record<string, Schema>;
  required?: string[];
}

export interface Operation {
  operationId: string;
  parameters: { in: string; name: string; schema: Schema }[];
  requestBody?: { content: { 'application/json': { schema: Schema } } };
  security: object[];
  'x-max-body-bytes'?: number;
}

interface Spec {
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, Schema> };
}

/** Requests are checked against the very spec that is served, so the two cannot drift apart. */
export const SPEC = document as unknown as Spec;

export function resolve(schema: Schema): Schema {
  if (schema.allOf) return resolve(schema.allOf[0]);
  return schema.$ref ? SPEC.components.schemas[schema.$ref.replace('#/components/schemas/', '')] : schema;
}
