import { expect, test } from 'vitest';
import { percent } from '../../src/core/words.js';

test.each([
  [0, '0%', '0%'],
  [0.0004, '<1%', '<0.1%'],
  [0.004, '<1%', '0.4%'],
  [1 / 3, '33%', '33.3%'],
  [0.996, '>99%', '99.6%'],
  [0.9996, '>99%', '>99.9%'],
  [1, '100%', '100%'],
])('a share of %f is %s, or %s', (share, whole, finer) => {
  expect([percent(share), percent(share, 1)]).toEqual([whole, finer]);
});
