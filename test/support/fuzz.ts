import fc from 'fast-check';
import { expect } from 'vitest';
import { codeAt } from '../../src/core/code.js';
import { anyCode } from '../arbitraries.js';
import { naiveScore } from '../naive.js';
import { faultsOf, resolve } from './spec.js';

const AWKWARD = [
  '',
  '\0',
  '\uD800',
  '__proto__',
  'constructor',
  '-1',
  '1e3',
  '１１２２',
  '1122:ox,',
  'oox',
  '2,1',
];
const anyText = fc.oneof(
  fc.constantFrom(...AWKWARD),
  fc.string({ unit: fc.constantFrom(...'01236789ABabowx ,:;-[]"\n') }),
  fc.string({ unit: 'binary' }),
);
const anyJunk = fc.oneof(
  anyText,
  fc.constantFrom(null, true, -1, 0, 0.5, 13, 51, 2 ** 32, 1e21, [], {}, [[]], [null]),
  fc.jsonValue({ maxDepth: 2 }),
);

const anySpelling = (code) =>
  fc.constantFrom(
    code,
    [...code],
    [...code].join(' '),
    code.toLowerCase(),
    /^[1-9]+$/.test(code) ? +code : code,
  );

/** Mostly true to one secret, since random feedback nearly always contradicts itself. */
const anyHistory = (board) =>
  fc
    .tuple(anyCode(board), fc.array(fc.tuple(anyCode(board), fc.nat(9)), { maxLength: 6 }))
    .map(([secret, turns]) =>
      turns.map(([guess, luck]) => ({ guess, feedback: luck === 9 ? 'x' : naiveScore(secret, guess) })),
    );

/** Values that fit a schema of the spec, with codes that fit the board. */
function anyValid(schema, board, depth = 0) {
  const name = (schema.allOf?.[0] ?? schema).$ref?.split('/').at(-1);
  if (name === 'CodeInput') return anyCode(board).chain(anySpelling);
  if (name === 'HistoryInput') return anyHistory(board);

  const {
    type,
    enum: values,
    minimum,
    maximum,
    properties,
    required = [],
    additionalProperties,
    items,
    maxItems,
  } = resolve(schema);
  if (values) return fc.constantFrom(...values);
  if (type === 'boolean') return fc.boolean();
  if (type === 'integer') return fc.integer({ min: minimum, max: maximum });
  if (type === 'string') return anyText;
  if (items) return fc.array(anyValid(items, board, depth + 1), { maxLength: maxItems });
  if (additionalProperties) {
    if (depth > 4) return fc.constant({});
    const feedback = fc.constantFrom('', 'o', 'x', 'ox', '0,2');
    return fc.dictionary(feedback, anyValid(additionalProperties, board, depth + 1), { maxKeys: 3 });
  }
  const fields = Object.entries(properties).map(([field, each]) => {
    if (field in board) return [field, fc.constant(board[field])];
    // These change how the other fields are read: test/api/palettes.test.ts draws them.
    if (field === 'palette' || field === 'marks') return [field, fc.constant(undefined)];
    const value = anyValid(each, board, depth + 1);
    // Many fields exclude others, so a request that holds few of them gets further.
    return [
      field,
      required.includes(field)
        ? value
        : fc.oneof({ arbitrary: fc.constant(undefined), weight: 2 }, { arbitrary: value, weight: 1 }),
    ];
  });
  return fc.record(Object.fromEntries(fields)).map((record) => JSON.parse(JSON.stringify(record)));
}

/** Follows the steps down into a value, and there replaces a field, adds one or removes one. */
function damage(value, [step, ...steps], change) {
  const keys = Object.keys(value);
  const key = keys[step % keys.length];
  const copy = Array.isArray(value) ? [...value] : { ...value };
  if (steps.length > 0 && value[key] instanceof Object) copy[key] = damage(value[key], steps, change);
  else if (change.kind === 'add' || key === undefined) return { ...value, [change.name]: change.junk };
  else if (change.kind === 'remove') delete copy[key];
  else copy[key] = change.junk;
  return copy;
}

function schemaOf({ requestBody, parameters }) {
  if (requestBody) return requestBody.content['application/json'].schema;
  const inQuery = parameters.filter((parameter) => parameter.in === 'query');
  const properties = Object.fromEntries(inQuery.map(({ name, schema }) => [name, schema]));
  return { type: 'object', properties, additionalProperties: false };
}

const asForm = (fields) =>
  new URLSearchParams(
    Object.entries(fields).map(([name, value]) => [
      name,
      typeof value === 'string' ? value : JSON.stringify(value),
    ]),
  ).toString();

/**
 * Sends an operation valid and broken requests made from the spec. The app checks each answer against the spec;
 * this adds that none is a server error, that what the spec forbids is refused, and that some requests succeed.
 */
export async function fuzz(app, operation, { boards, ...options }) {
  const schema = schemaOf(operation);
  const regular = await app.newPlayer();
  const hasBody = operation.method === 'post' || operation.method === 'patch';
  let succeeded = 0;

  async function send(board, fields, { id, raw, resign } = {}) {
    const player = operation.method === 'delete' ? await app.newPlayer() : regular;
    let path = await player.pathOf(operation, board, codeAt(board, 0));
    if (resign && /^\/(games|matches)\//.test(path))
      await player.post(`${path.split('/', 3).join('/')}/resign`);
    if (id) path = path.replace(/[0-9a-f]{32}/, () => id);
    // A wait is tested elsewhere, and would take its time.
    const query = 'after' in fields ? { ...fields, wait: 0 } : fields;
    const response = await (hasBody
      ? player.send(operation.method, path, Buffer.from(raw ?? JSON.stringify(fields)))
      : player.send(operation.method, `${path}?${asForm(query)}`));
    expect(response.status, response.text).toBeLessThan(500);
    if (response.ok) succeeded++;
    return response;
  }

  const requests = boards.chain((board) => fc.tuple(fc.constant(board), anyValid(schema, board)));
  const valid = fc.asyncProperty(requests, fc.boolean(), async ([board, fields], resign) => {
    expect(faultsOf(schema, fields)).toBeNull();
    const { body } = await send(board, fields, { resign });
    expect(body.type ?? '').not.toMatch(/malformed-request|unauthorized|invalid-code/);
  });
  await fc.assert(valid, options);
  expect(succeeded).toBeGreaterThan(0);

  const steps = fc.array(fc.nat(20), { minLength: 1, maxLength: 5 });
  const changes = fc.record({
    kind: fc.constantFrom('replace', 'add', 'remove'),
    name: anyText,
    junk: anyJunk,
  });
  const damaged = fc.asyncProperty(requests, steps, changes, async ([board, fields], steps, change) => {
    const broken = damage(fields, steps, change);
    const { ok } = await send(board, broken);
    if (hasBody && faultsOf(schema, broken)) expect(ok).toBe(false);
  });
  await fc.assert(damaged, options);

  const ids = fc.option(fc.string({ unit: 'binary' }).map((text) => `_${encodeURIComponent(text)}`));
  const garbled = fc.asyncProperty(
    requests,
    ids,
    fc.nat(80),
    fc.uint8Array(),
    async ([board, fields], id, at, bytes) => {
      const text = at % 2 ? JSON.stringify(fields) : asForm(fields);
      await send(board, fields, { id, raw: Buffer.concat([Buffer.from(text.slice(0, at)), bytes]) });
    },
  );
  await fc.assert(garbled, options);
}
