import { describe, it } from 'vitest';
import { anyBoard } from '../arbitraries.js';
import { useApp } from '../support/app.js';
import { fuzz } from '../support/fuzz.js';
import { operations } from '../support/spec.js';

const app = useApp();
const seed = Number(process.env.FUZZ_SEED ?? 3);

describe.each(operations.filter(({ requestBody }) => requestBody))('$operationId', (operation) => {
  it('stands many requests on small boards', () => {
    const boards = anyBoard.filter(({ pegs, colors }) => colors ** pegs <= 256);
    return fuzz(app, operation, { boards, seed, numRuns: 200 });
  });

  it('stands some on boards of every size', () => {
    // An evaluation that is neither small nor refused outright may take half a minute.
    const isQuick = ({ pegs, colors }) => colors ** pegs <= 256 || (pegs >= 8 && colors >= 8);
    const boards = operation.operationId === 'evaluateStrategy' ? anyBoard.filter(isQuick) : anyBoard;
    return fuzz(app, operation, { boards, seed, numRuns: 20 });
  });
});
