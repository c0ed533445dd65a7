import { it } from 'vitest';
import { anyBoard } from '../arbitraries.js';
import { useApp } from '../support/app.js';
import { fuzz } from '../support/fuzz.js';
import { operations } from '../support/spec.js';

const app = useApp();
const boards = anyBoard.filter(({ pegs, colors }) => colors ** pegs <= 256);

it.each(operations.filter(({ path }) => path !== '/metrics'))(
  '$operationId answers valid and broken requests as the spec says',
  (operation) => fuzz(app, operation, { boards, seed: 2, numRuns: operation.requestBody ? 15 : 4 }),
);
