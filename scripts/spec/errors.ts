import { hasRetryAfter, PROBLEMS, type ProblemName } from '../../src/api/problems.js';
import { type Document, type Message, type Operation, operationsOf, schemaRef } from './document.js';

const OF_EVERY_OPERATION: ProblemName[] = [
  'malformed-request',
  'request-timeout',
  'body-too-large',
  'invalid-request',
  'rate-limited',
  'internal',
  'unavailable',
];

const RETRY_AFTER = {
  'Retry-After': { description: 'Seconds to wait.', required: true, schema: { type: 'integer' } },
};

/** Gives every operation its error statuses. In tsoa each would take a decorator on each method. */
export function addErrors(document: Document): void {
  const shared: Record<string, Message> = {};
  for (const { path, operation } of operationsOf(document)) {
    const names = problemsOf(path, operation);
    for (const status of new Set(names.map((name) => PROBLEMS[name].status))) {
      const group = names.filter((name) => PROBLEMS[name].status === status);
      if (group.length === 1) shared[group[0]] = describe(group);
      operation.responses[status] =
        group.length === 1 ? { $ref: `#/components/responses/${group[0]}` } : describe(group);
    }
    delete operation['x-problems'];
  }
  document.components.responses = shared;
  discriminate(document.components.schemas);
}

function problemsOf(path: string, operation: Operation): ProblemName[] {
  const names = [...OF_EVERY_OPERATION, ...(operation['x-problems'] ?? [])];
  if (operation.security.length > 0) names.push('unauthorized');
  if (path.includes('{id}')) names.push('not-found');
  return names;
}

function describe(names: ProblemName[]): Message {
  const { status, title, meaning } = PROBLEMS[names[0]];
  const example = { type: `/problems/${names[0]}`, title, status, detail: meaning };
  return {
    description: names.map((name) => `\`${name}\`: ${PROBLEMS[name].meaning}`).join('\n\n'),
    headers: hasRetryAfter(status) ? RETRY_AFTER : undefined,
    content: { 'application/problem+json': { schema: schemaRef('Problem'), example } },
  };
}

/** tsoa writes a union as `anyOf`, from which generated clients cannot tell the members apart. */
function discriminate(schemas: Document['components']['schemas']): void {
  const { anyOf, description } = schemas.Problem as { anyOf: { $ref: string }[]; description: string };
  const mapping = anyOf.flatMap(({ $ref }) => {
    const member = schemas[$ref.replace(/.*\//, '')] as { properties: { type: { enum: string[] } } };
    return member.properties.type.enum.map((type) => [type, $ref]);
  });
  schemas.Problem = {
    description,
    oneOf: anyOf,
    discriminator: { propertyName: 'type', mapping: Object.fromEntries(mapping) },
  };
}
