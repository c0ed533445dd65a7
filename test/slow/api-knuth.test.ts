import { expect, it } from 'vitest';
import { CLASSIC } from '../../src/core/index.js';
import { naiveCodes, naiveScore } from '../naive.js';
import { useApp } from '../support/app.js';

const app = useApp();

it('knuth, asked through the API, finds all 1,296 secrets in 5,801 guesses', async () => {
  const solvedIn = [0, 0, 0, 0, 0];
  async function play(history, secrets) {
    const { body } = await app.post('/solver/next', { strategy: 'knuth', history });
    const { guess } = body;
    expect(body).toMatchObject({ candidates: secrets.length, consistent: secrets.includes(guess) });
    for (const feedback of new Set(secrets.map((secret) => naiveScore(secret, guess)))) {
      const left = secrets.filter((secret) => naiveScore(secret, guess) === feedback);
      if (feedback === 'oooo') solvedIn[history.length]++;
      else await play([...history, { guess, feedback }], left);
    }
  }
  await play([], naiveCodes(CLASSIC));
  expect(solvedIn).toEqual([1, 6, 62, 533, 694]);
  expect(solvedIn.reduce((total, secrets, index) => total + secrets * (index + 1), 0)).toBe(5801);
});
