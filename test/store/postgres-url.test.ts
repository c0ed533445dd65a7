import { expect, test } from 'vitest';
import { parsePostgresUrl } from '../../src/store/postgres-url.js';

test.each([
  ['options=-c%20search_path%3Dmastermind', 'options=', 'mastermind'],
  ['options=-csearch_path=a,b&sslmode=disable', 'options=&sslmode=disable', 'a,b'],
  ['options=--search-path%3D%22My%5C+Games%22', 'options=', '"My Games"'],
  ['options=endpoint%3Dep-1+-c+search_path%3Dgames', 'options=endpoint%3Dep-1', 'games'],
  ['options=-c%20work_mem%3D8MB', 'options=-c%20work_mem%3D8MB', undefined],
  ['sslmode=require&sslrootcert=/ca.pem', 'sslmode=verify-full&sslrootcert=/ca.pem', undefined],
  ['sslmode=require&uselibpqcompat=true', 'sslmode=require&uselibpqcompat=true', undefined],
  ['sslmode=no-verify', 'sslmode=no-verify', undefined],
])('?%s goes to pg as ?%s', (given, sent, searchPath) => {
  expect(parsePostgresUrl(`postgres://ada@/games?${given}`)).toEqual({
    connectionString: `postgres://ada@/games?${sent}`,
    searchPath,
  });
});
