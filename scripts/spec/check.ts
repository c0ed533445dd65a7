/**
 * Holds the spec to openapi/baseline.json, which is what clients have been promised.
 * `--accept` adds new routes and fields to that promise. Nothing accepts a change that breaks it.
 */
import { copyFileSync, readFileSync } from 'node:fs';
import { changesBetween } from './changes.js';

const [BASELINE, SPEC] = ['openapi/baseline.json', 'openapi/openapi.json'];
const read = (path: string): object => JSON.parse(readFileSync(path, 'utf8'));

const changes = changesBetween(read(BASELINE), read(SPEC));
const breaking = changes.filter((change) => change.breaking);
if (breaking.length > 0) {
  fail('These changes to the spec would break clients:', breaking);
} else if (process.argv.includes('--accept')) {
  copyFileSync(SPEC, BASELINE);
} else if (changes.length > 0) {
  fail(
    'These changes are safe. Run `npm run check:spec -- --accept`, so that they are protected too:',
    changes,
  );
} else {
  console.log('The spec keeps its promises.');
}

function fail(heading: string, list: { text: string }[]): void {
  console.error([heading, ...list.map(({ text }) => `  ${text}`)].join('\n'));
  process.exitCode = 1;
}
