import { describe, expect, it } from 'vitest';
import { expectProblem, useApp } from '../support/app.js';
import { startMatch } from '../support/matches.js';

const app = useApp();

describe.each([
  ['alone', async () => [app, (await app.play({ secret: '3632' })).path]],
  [
    'in a match',
    async () => {
      const [seat] = await startMatch(app, {}, ['1234', '3632']);
      return [seat, await seat.gamePath()];
    },
  ],
])('a hint %s', (_, start) => {
  it('counts once for a turn that is named, and every time for none', async () => {
    const [player, path] = await start();
    const hint = (turn) => player.post(`${path}/hints`, { turn });
    const used = async () => (await player.get(path)).body.hintsUsed;

    const answers = await Promise.all([1, 1, 1, 1].map(hint));
    expect(answers.map(({ body }) => body.guess)).toEqual(Array(4).fill('1123'));
    await app.restart();
    await hint(1);
    expect(await used()).toBe(1);

    await player.post(`${path}/guesses`, { guess: '1122' });
    expectProblem(await hint(1), 'turn-conflict', 'Turn 1 has been played. The next turn is 2.');
    expectProblem(await hint(3), 'turn-conflict', 'has not come yet');
    await Promise.all([undefined, undefined, undefined].map(hint));
    await hint(2);
    expect(await used()).toBe(4);
  });
});

describe('against the adversary', () => {
  it('a hint is sure of a win, or gives no odds', async () => {
    const chanceIn = async (rules) => {
      const { path } = await app.play({ pegs: 2, colors: 3, ...rules });
      return (await app.post(`${path}/hints`)).body.winChance;
    };
    expect(await chanceIn({ maxGuesses: 1 })).toBeCloseTo(1 / 9);
    expect(await chanceIn({ maxGuesses: 1, mode: 'adversarial' })).toBeNull();
    expect(await chanceIn({ maxGuesses: 2, mode: 'adversarial' })).toBeNull();
    expect(await chanceIn({ maxGuesses: 3, mode: 'adversarial' })).toBe(1);
  });

  it('nor an estimate of them', async () => {
    const hintIn = async (mode) => {
      const { path } = await app.play({ pegs: 5, colors: 8, maxGuesses: 4, mode });
      return (await app.post(`${path}/hints`)).body;
    };
    expect(await hintIn('random')).toMatchObject({ winChance: null, estimatedWinChance: expect.any(Number) });
    expect(await hintIn('adversarial')).not.toHaveProperty('estimatedWinChance');
  });

  it('nor does a review', async () => {
    const { path } = await app.play(
      { pegs: 2, colors: 3, maxGuesses: 3, mode: 'adversarial' },
      '11',
      '11',
      '11',
    );
    const { turns } = (await app.get(`${path}/review`)).body;
    expect(turns.map(({ winChance, bestWinChance }) => [winChance, bestWinChance]).slice(1)).toEqual([
      [null, null],
      [null, null],
    ]);
  });
});
