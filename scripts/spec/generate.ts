/** Writes src/api/generated/routes.ts and openapi/ from the controllers and their types. */
import { readFile, writeFile } from 'node:fs/promises';
import openapiTypes, { astToString } from 'openapi-typescript';
import { generateSpecAndRoutes } from 'tsoa';
import type { Document, Operation } from './document.js';
import { addErrors } from './errors.js';
import { addExamples } from './examples.js';

/** It is served as text, ahead of the controllers. */
const METRICS: Operation = {
  operationId: 'getMetrics',
  summary: 'Read the metrics',
  description: "In Prometheus's text format.",
  tags: ['Operations'],
  security: [],
  parameters: [],
  responses: {
    200: { description: 'The metrics', content: { 'text/plain': { schema: { type: 'string' } } } },
  },
};

await generateSpecAndRoutes({ configuration: 'tsoa.json' });
const document: Document = JSON.parse(await readFile('src/api/generated/swagger.json', 'utf8'));
const description = await readFile(new URL('description.md', import.meta.url), 'utf8');
document.paths['/metrics'] = { get: METRICS };
arrange(document);
addErrors(document);
addExamples(document);

const { info, paths, components, ...rest } = document;
const { schemas, responses, securitySchemes } = components;
const spec = {
  ...rest,
  openapi: '3.0.3',
  info: { ...info, description, contact: undefined },
  paths,
  components: { schemas: usedSchemas(document), responses, securitySchemes },
};
const json = `${JSON.stringify(spec, keepDescriptions, 2)}\n`;
await writeFile('openapi/openapi.json', json);
await writeFile(
  'openapi/schema.d.ts',
  `// Generated from openapi.json by \`npm run build\`.\n\n${astToString(await openapiTypes(json))}`,
);

/** tsoa lists things in the order in which it found the files, which differs between machines. */
function arrange(document: Document): void {
  const tags = document.tags.map(({ name }) => name);
  const rank = (methods: Record<string, Operation>): number =>
    tags.indexOf(Object.values(methods)[0].tags[0]);
  document.paths = Object.fromEntries(
    Object.entries(document.paths).sort(([, a], [, b]) => rank(a) - rank(b)),
  );
}

/** By name, and without those of query strings, which tsoa also spells out as parameters. */
function usedSchemas(document: Document): object {
  const text = JSON.stringify(document);
  const names = Object.keys(schemas).filter((name) => text.includes(`/schemas/${name}"`));
  // A request may hold no unknown field, but an answer may gain some. tsoa has one setting for both.
  const closed = (name: string): false | undefined => (/(Request|Input)$/.test(name) ? false : undefined);
  return Object.fromEntries(
    names.sort().map((name) => {
      const schema = schemas[name];
      return [name, schema.properties ? { ...schema, additionalProperties: closed(name) } : schema];
    }),
  );
}

/** OpenAPI 3.0 ignores whatever stands beside a `$ref`, which is where tsoa puts a field's description. */
function keepDescriptions(_: string, value: { $ref?: string; description?: string } | null): unknown {
  return value?.$ref && value.description
    ? { allOf: [{ $ref: value.$ref }], description: value.description }
    : value;
}
