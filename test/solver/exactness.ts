import { expect } from 'vitest';
import { nextGuess } from '../../src/index.js';

/** Holds `optimal` and `best` to the naive search in one position. `worstCase` is the board's smallest. */
export function expectExact(naive, request, worstCase) {
  const set = naive.fitting(request.history);
  const depths = { optimal: Infinity, best: naive.depthFor(set, worstCase - request.history.length) };
  for (const [strategy, depth] of Object.entries(depths)) {
    const advice = nextGuess({ ...request, strategy });
    const total = naive.total(set, depth);
    expect(advice, JSON.stringify({ ...request, strategy })).toMatchObject({
      exact: true,
      candidates: set.length,
      expectedGuesses: total / set.length,
    });
    expect(advice.worstCase).toBeLessThanOrEqual(depth);
    expect(naive.totalAfter(set, advice.guess, depth)).toBe(total);
  }
}
