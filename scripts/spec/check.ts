/**
 * Holds each spec to its baseline in openapi/, which is what clients have been promised.
 * `--accept` adds new routes and fields to that promise. Nothing accepts a change that breaks it.
 */
import { copyFileSync, readFileSync } from 'node:fs';
import { changesBetween } from './changes.js';

const SPECS = [
  { spec: 'openapi/openapi.json', baseline: 'openapi/baseline.json' },
  { spec: 'openapi/openapi.portable.json', baseline: 'openapi/baseline.portable.json' },
];
const read = (path: string): object => JSON.parse(readFileSync(path, 'utf8'));

const changes = SPECS.flatMap(({ spec, baseline }) =>
  changesBetween(read(baseline), read(spec)).map((change) => ({ ...change, spec })),
);
const breaking = changes.filter((change) => change.breaking);
if (breaking.length > 0) {
  fail('These changes to the spec would break clients:', breaking);
} else if (process.argv.includes('--accept')) {
  for (const { spec, baseline } of SPECS) copyFileSync(spec, baseline);
} else if (changes.length > 0) {
  fail(
    'These changes are safe. Run `npm run check:spec -- --accept`, so that they are protected too:',
    changes,
  );
} else {
  console.log('The specs keep their promises.');
}

function fail(heading: string, list: typeof changes): void {
  console.error([heading, ...list.map(({ spec, text }) => `  ${spec}: ${text}`)].join('\n'));
  process.exitCode = 1;
}
