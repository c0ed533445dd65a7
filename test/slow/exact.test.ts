import { expect, test } from 'vitest';
import { allFeedback, CLASSIC, makeFeedback, nextGuess } from '../../src/index.js';
import { expectExact } from '../solver/exactness.js';
import { naiveSearch } from '../solver/naive-search.js';
import { randomGame } from '../solver/positions.js';

const naive = naiveSearch(CLASSIC);

test('larger classic positions, some after wasted turns, are solved exactly', () => {
  for (let seed = 100; seed < 160; seed++) {
    const { history } = randomGame(CLASSIC, seed, (turns) => naive.fitting(turns).length <= 50);
    expectExact(naive, { board: CLASSIC, history: [...history, ...history.slice(0, seed % 3)] }, 5);
  }
});

test.each(['1111', '1112', '1122', '1123', '1234'])(
  'every position after %s is proven within the budget',
  (guess) => {
    const histories = allFeedback(CLASSIC)
      .map((feedback) => [{ guess, feedback: makeFeedback(feedback) }])
      .filter((history) => naive.fitting(history).length > 1)
      .flatMap(([turn]) => [1, 2, 3, 4].map((times) => Array(times).fill(turn)));
    expect(histories.length).toBeGreaterThan(0);
    for (const history of histories) {
      for (const consistentOnly of [false, true]) {
        for (const strategy of ['best', 'optimal']) {
          expect(nextGuess({ board: CLASSIC, history, strategy, consistentOnly }).exact).toBe(true);
        }
      }
    }
  },
);
