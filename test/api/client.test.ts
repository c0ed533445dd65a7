import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { useApp } from '../support/app.js';
import { breakTheCode, findSuspects, keepTheSecret } from './client.js';

const app = useApp();

it('a client generated from the spec type-checks', async () => {
  const tsc =
    'node_modules/typescript/bin/tsc --noEmit --strict --skipLibCheck --module nodenext --types node';
  const checked = promisify(execFile)(process.execPath, [...tsc.split(' '), 'test/api/client.ts']);
  await expect(checked).resolves.toMatchObject({ stdout: '' });
});

it('it plays a game in each role, and tells problems apart', async () => {
  const last = await breakTheCode(app.url);
  expect(last).toMatchObject({ status: 'won', secret: last.guess });
  expect(await keepTheSecret(app.url, '3632')).toMatchObject({ status: 'solved', guess: '3632' });
  expect((await findSuspects(app.url, '1111:o,1111:oo')).map(({ turn }) => turn)).toEqual([1, 2]);
});
