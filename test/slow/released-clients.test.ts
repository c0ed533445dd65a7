import { copyFileSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Ajv } from 'ajv';
import addFormats from 'ajv-formats';
import openapiTypes, { astToString } from 'openapi-typescript';
import ts from 'typescript';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import today from '../../openapi/openapi.json' with { type: 'json' };
import { changesBetween } from '../../scripts/spec/changes.js';
import { breakTheCode, findSuspects, keepTheSecret } from '../api/client.js';
import { scratchFolder } from '../cli/command.js';
import { useApp } from '../support/app.js';

const app = useApp();

/** The compiler's complaints about test/api/client.ts, with its types generated from this spec. */
async function compileClient(spec) {
  const root = scratchFolder();
  const client = join(root, 'test/api/client.ts');
  for (const folder of ['test/api', 'openapi']) mkdirSync(join(root, folder), { recursive: true });
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'));
  copyFileSync('test/api/client.ts', client);
  writeFileSync(join(root, 'openapi/schema.d.ts'), astToString(await openapiTypes(JSON.stringify(spec))));
  const options = { strict: true, skipLibCheck: true, types: [], target: 'ES2023', module: 'Preserve' };
  const program = ts.createProgram([client], ts.convertCompilerOptionsFromJson(options, root).options);
  return ts.getPreEmitDiagnostics(program).map(({ messageText }) => messageText);
}

describe.each(readdirSync('openapi/released'))('a client generated from the released %s', (file) => {
  const spec = JSON.parse(readFileSync(join('openapi/released', file), 'utf8'));

  it('compiles, as it would not if a route were missing', async () => {
    expect(await compileClient(spec)).toEqual([]);
    expect(await compileClient({ ...spec, paths: { ...spec.paths, '/score': undefined } })).not.toEqual([]);
  });

  it('plays a game in each role, and gets the answers that its spec promised', async () => {
    const realFetch = fetch;
    onTestFinished(() => void vi.unstubAllGlobals());
    const answers = [];
    vi.stubGlobal('fetch', async (request) => {
      const response = await realFetch(request);
      answers.push({ request, status: response.status, body: await response.clone().json() });
      return response;
    });
    expect(await breakTheCode(app.url)).toMatchObject({ status: 'won' });
    expect(await keepTheSecret(app.url, '3632')).toMatchObject({ status: 'solved', guess: '3632' });
    expect((await findSuspects(app.url, '1111:o,1111:oo')).map(({ turn }) => turn)).toEqual([1, 2]);

    const ajv = addFormats(new Ajv({ strict: false })).addSchema({ components: spec.components }, 'spec');
    expect(answers.length).toBeGreaterThan(5);
    for (const { request, status, body } of answers) {
      const path = new URL(request.url).pathname.replace(/\w{32}/, '{id}');
      const [{ schema }] = Object.values(
        spec.paths[path][request.method.toLowerCase()].responses[status].content,
      );
      expect(ajv.validate(`spec${schema.$ref}`, body), ajv.errorsText()).toBe(true);
    }
  });

  it("is broken by nothing in today's spec", () => {
    expect(changesBetween(spec, today).filter(({ breaking }) => breaking)).toEqual([]);
  });
});
