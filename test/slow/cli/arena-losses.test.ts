import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { STRATEGIES } from '../../../src/index.js';
import { evaluations, JAVASCRIPT_BOT, PYTHON_BOT } from '../../cli/arena.js';
import { mastermind, programOf, scratchFolder } from '../../cli/command.js';

const sumOf = (losses) => losses.reduce((sum, { lost }) => sum + lost, 0);

test("every entry's losses add up to its total less the optimum", async () => {
  const results = await evaluations('--explain', '--bot', PYTHON_BOT, '--bot', JAVASCRIPT_BOT);
  expect(results).toHaveLength(2 + STRATEGIES.length);
  for (const { name, totalGuesses, losses } of results) {
    expect(sumOf(losses), name).toBe(totalGuesses - 5625);
    expect(losses).toEqual(losses.toSorted((a, b) => b.lost - a.lost));
  }
  const { losses } = results[0];
  expect([sumOf(losses), losses.length]).toEqual([76, 41]);
  expect(losses[0]).toEqual({
    history: [{ guess: '1123', feedback: 'ooo' }],
    candidates: 20,
    guess: '1223',
    bestGuess: '1245',
    lost: 7,
  });
});

test('so they do for strategies that are bound to an opening and to candidates', async () => {
  const small = ['--pegs', '3', '--colors', '5'];
  const [{ totalGuesses: optimum }] = await evaluations(...small, '--strategy', 'optimal');
  for (const { totalGuesses, losses } of await evaluations(
    ...small,
    '--explain',
    '--opening',
    '111',
    '--consistent-only',
  ))
    expect(sumOf(losses)).toBe(totalGuesses - optimum);
});

test('the line that --explain prints opens the position, and the report has it too', async () => {
  const file = join(scratchFolder(), 'marks.json');
  const board = ['--pegs', '3', '--palette', 'red,green,blue,white', '--marks', '+-'];
  const arena = ['arena', ...board, '--strategy', 'first-consistent', '--opening', 'red green blue'];
  const { stdout } = await mastermind([...arena, '--explain']);
  const [, lost, line] = /^ +(\d+) .* mastermind (analyze .*)$/m.exec(stdout);
  const words = Array.from(line.matchAll(/'(.*?)'|\S+/g), ([word, quoted]) => quoted ?? word);
  const { best, guesses } = JSON.parse((await mastermind([...words, '--json'])).stdout);
  expect(guesses[0].totalGuesses - best[0].totalGuesses).toBe(Number(lost));

  await mastermind([...arena, '--report', file]);
  expect(JSON.parse(readFileSync(file, 'utf8'))).toMatchObject([
    { worstPosition: words.at(-2), worstPositionGuess: words.at(-1), worstPositionLost: Number(lost) },
  ]);
});

test('a bot that answers one position in two ways is told so, and gets no figures', async () => {
  const bot = programOf(`
    let games = 0, guesses;
    require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
      if (line.startsWith('new')) guesses = games++ % 2 ? ['11', '12', '21', '22'] : ['22', '21', '12', '11'];
      if (line !== 'oo') console.log(guesses.shift());
    });`);
  const flags = ['--pegs', '2', '--colors', '2', '--timeout', '100', '--strategy', 'knuth'];
  const { status, stdout, stderr } = await mastermind([
    'arena',
    '--bot',
    bot,
    ...flags,
    '--explain',
    '--json',
  ]);
  expect(stderr).toMatch(
    /answers one position in two ways.*\nIt opened with 22 in one game and 11 in another/,
  );
  expect([status, ...JSON.parse(stdout).map(({ losses }) => losses)]).toEqual([0, null, []]);
});
