import { statSync } from 'node:fs';
import { minVersion, satisfies } from 'semver';
import { expect, test } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import lock from '../package-lock.json' with { type: 'json' };

test.each(manifest.engines.node.split(' || '))('every dependency admits Node %s', (range) => {
  const refusing = Object.entries(lock.packages).filter(
    ([, { engines, optional }]) => !optional && !satisfies(minVersion(range), engines?.node ?? '*'),
  );
  expect(refusing.map(([path]) => path)).toEqual([]);
});

test('the build leaves the command executable', () => {
  expect(statSync(manifest.bin.mastermind).mode & 0o111).toBe(0o111);
});
