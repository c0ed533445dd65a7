import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import express from 'express';
import supertest from 'supertest';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';

const app = express();
let folder: string;
let spec: { paths: object; components: { schemas: object } };

// The real build and the real server, but for another controller.
beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'mastermind-'));
  const config = JSON.parse(await readFile('tsoa.json', 'utf8'));
  config.entryFile = resolve(config.entryFile);
  config.controllerPathGlobs = [
    join(import.meta.dirname, 'controller.ts'),
    resolve('src/api/controllers/health.ts'),
  ];
  for (const module of ['authenticationModule', 'iocModule'])
    config.routes[module] = resolve(config.routes[module]);
  await writeFile(join(folder, 'tsoa.json'), JSON.stringify(config));
  await mkdir(join(folder, 'openapi'));
  for (const name of ['node_modules', 'package.json']) await symlink(resolve(name), join(folder, name));
  await promisify(execFile)(process.execPath, ['--import', 'tsx', resolve('scripts/spec/generate.ts')], {
    cwd: folder,
  });

  spec = JSON.parse(await readFile(join(folder, 'openapi/openapi.json'), 'utf8'));
  vi.doMock('../../../openapi/openapi.json', () => ({ default: spec }));
  vi.doMock(
    '../../../src/api/generated/routes.js',
    () => import(join(folder, 'src/api/generated/routes.ts')),
  );
  const { serveApi } = await import('../../../src/api/router.js');
  serveApi(app, {}, '');
});

afterAll(() => rm(folder, { recursive: true, force: true }));

const send = (path, body) =>
  body === undefined ? supertest(app).get(`/new/${path}`) : supertest(app).post(`/new/${path}`).send(body);

it.each([
  ['tags?tag=a&tag=b', undefined, ['a', 'b']],
  ['tags?tag=a', undefined, ['a']],
  ['array', [{ radius: 1 }, { radius: 2 }], [1, 2]],
  ['array', [], []],
  ['union', { radius: 1 }, { radius: 1 }],
  ['union', { side: 2 }, { side: 2 }],
  ['union', 'side=2', { side: 2 }],
  ['intersection', { radius: 1, label: 'a' }, { radius: 1, label: 'a' }],
  ['intersection', 'radius=1&label=2', { radius: 1, label: '2' }],
  ['hidden?scale=3', { side: 2 }, { side: 6 }],
])('%s takes %j', async (path, body, answer) => {
  expect(await send(path, body)).toMatchObject({ status: 200, body: answer });
});

it.each([
  ['tags', undefined, 'The field tag is missing'],
  ['array', { radius: 1 }, 'invalid array'],
  ['array', [{ radius: 'one' }], 'invalid integer'],
  ['union', { radius: 1, side: 2 }, 'Could not match the union'],
  ['union', { radios: 1 }, 'Did you mean "radius"?'],
  ['intersection', { radius: 1 }, "'label' is required"],
  ['intersection', { radius: 1, label: 'a', side: 2 }, 'Unknown field "side"'],
  ['hidden', {}, 'The field side is missing'],
  ['hidden', { side: 2, radius: 1 }, '"radius" is an excess property'],
])('%s refuses %j', async (path, body, cause) => {
  const response = await send(path, body);
  expect(response.body).toMatchObject({ status: 422, detail: expect.stringContaining(cause) });
});

it('leaves the hidden route out of the spec, and closes a request whatever its name', () => {
  expect(Object.keys(spec.paths)).not.toContain('/new/hidden');
  expect(spec.components.schemas.Circle.additionalProperties).toBe(false);
  expect(spec.components.schemas.Health).not.toHaveProperty('additionalProperties');
});
