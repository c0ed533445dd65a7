import { expect, test } from 'vitest';
import { mastermind } from '../../cli/command.js';

test('analyze ranks the best guesses, and says why they beat yours', async () => {
  const { status, stdout } = await mastermind([
    'analyze',
    '--history',
    '1123:ooo',
    '--max-guesses',
    '4',
    '1223',
  ]);
  expect(status).toBe(0);
  expect(stdout).toContain('20 codes left. The ranking is proven.');
  expect(stdout).toMatch(/^1245 +\S+ +56 +2\.80 +0\.00 +7 +6 +\d\.\d\d +probe$/m);
  expect(stdout).toMatch(/^1223 +[\d.]+% +63 +3\.15 +0\.35 .* yours$/m);
  expect(stdout).toMatch(/^1245 wins in time more often than 1223.*leaves at most 6 codes/m);
  expect(stdout).toMatch(/The parts of 1223\n(.+\n)+oooo +1 +█+ +won +1223\n$/);
});

test("analyze --json is the route's answer, in the player's names", async () => {
  const names = ['--palette', 'red,green,blue', '--marks', '+-', '--pegs', '2'];
  const { stdout } = await mastermind(['analyze', ...names, '--json', '--history', '-', 'red green'], {
    input: 'red red: +\n',
  });
  const { candidates, guesses } = JSON.parse(stdout);
  expect([candidates, guesses[0].guess, guesses[0].parts.at(-1).feedback]).toEqual([4, 'red green', '++']);
});

test('review judges a game from anywhere, and gives the line that opens its costliest turn', async () => {
  const { stdout } = await mastermind(['review', '--history', '1122 o; 1344 x; 5566 x; 3632 oooo']);
  expect(stdout).toMatch(/3 +5566 +x +2 +mistake +0\.30/);
  expect(stdout).toContain('turn 3 was not the best: mastermind analyze --history 1122:o,1344:x 5566');
});

test('review --consistent-only compares a guess only with codes that could have been the secret', async () => {
  const { stdout } = await mastermind(['review', '--consistent-only', '--history', '1123:ooo,1223:ooo']);
  expect(stdout).toMatch(/^ +2 +1223 /m);
  expect(stdout).not.toContain('1245');
});

test.each([
  [['analyze', '1129'], 2, 'The guess "1129"'],
  [['analyze', '--history', '1122:o', '--max-guesses', '1'], 2, 'leaves no row after 1 turn'],
  [['review', '--history', ''], 2, 'no turn to review'],
  [['review', '--marks', '+-', '--history', '1111:+,1111:++'], 1, 'turn 1 to "++"'],
  [['arena', '--explain', '--pegs', '5', '--colors', '8'], 2, 'proven optimum'],
])('%j is refused', async (args, status, cause) => {
  expect(await mastermind(args)).toMatchObject({ status, stderr: expect.stringContaining(cause) });
});
