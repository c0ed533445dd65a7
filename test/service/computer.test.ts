import { expect, it, vi } from 'vitest';
import { allCodes, CLASSIC, MastermindError, score } from '../../src/core/index.js';
import { breakCode } from '../../src/service/computer.js';
import { nextGuess } from '../../src/solver/index.js';

const RULES = { ...CLASSIC, maxGuesses: 10 };

function solverOf(choose = nextGuess) {
  const answers = new Map();
  const run = vi.fn(async (_task, request) => {
    const key = JSON.stringify(request);
    if (!answers.has(key)) answers.set(key, choose(request));
    return answers.get(key);
  });
  return { run };
}

it('breaks every classic secret within five, from the feedback alone', async () => {
  const solver = solverOf();
  for (const secret of allCodes(CLASSIC)) {
    solver.run.mockClear();
    const turns = await breakCode(solver, RULES, 'best', (guess) => score(secret, guess), {});
    expect(turns.at(-1).guess).toBe(secret);
    expect(turns.length).toBeLessThanOrEqual(5);
    const { history, ...rest } = solver.run.mock.lastCall[1];
    expect(rest).toEqual({ board: CLASSIC, strategy: 'best', guessesLeft: 10 - history.length });
    expect(history.map(({ black, white }) => [black, white])).toEqual(
      turns.slice(0, -1).map(({ black, white }) => [black, white]),
    );
  }
});

it('stops at the last row', async () => {
  const turns = await breakCode(
    solverOf(),
    { ...RULES, maxGuesses: 1 },
    'best',
    (guess) => score('1111', guess),
    {},
  );
  expect(turns).toHaveLength(1);
});

it('goes on with best where its strategy is refused', async () => {
  const solver = solverOf((request) => {
    if (request.strategy === 'best') return nextGuess(request);
    throw new MastermindError('Too large.', { kind: 'too-large' });
  });
  const turns = await breakCode(solver, RULES, 'optimal', (guess) => score('3632', guess), {});
  expect(turns.at(-1).guess).toBe('3632');
});
