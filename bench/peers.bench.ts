import { spawnSync } from 'node:child_process';
import { benchmark, median, report, timed } from './benchmark.js';

const ARENA = [process.execPath, 'dist/src/cli/main.js', 'arena', '--no-book', '--threads', '1', '--json'];

const RACES = [
  {
    flag: 'knuth-peer',
    name: 'knuth on 5×8 from 11223',
    args: ['--strategy', 'knuth', '--pegs', '5', '--colors', '8', '--opening', '11223'],
    total: 183775,
    timesAsFast: 4,
  },
  {
    flag: 'optimal-peer',
    name: 'optimal on 4×7',
    args: ['--strategy', 'optimal', '--pegs', '4', '--colors', '7'],
    total: 11228,
    timesAsFast: 3,
  },
] as const;

function run(command: string, args: readonly string[], shell = false): string {
  const { status, stdout, stderr } = spawnSync(command, args, {
    shell,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  if (status !== 0) throw new Error(`${command} failed: ${stderr}`);
  return stdout;
}

export default benchmark({
  summary: 'whole processes on one thread, in turn with other solvers doing the same work',
  flags: {
    'knuth-peer': { help: 'a shell command that plays knuth on all of 5×8 from 11223' },
    'optimal-peer': { help: 'a shell command that finds the optimum of 4×7' },
    rounds: { help: 'runs of each, of which the median counts', default: '3' },
  },
  async run(flags) {
    for (const { flag, name, args, total, timesAsFast } of RACES) {
      const ours: number[] = [];
      const theirs: number[] = [];
      for (let round = 0; round < Number(flags.rounds); round++) {
        ours.push(
          await timed(async () => {
            const [{ totalGuesses }] = JSON.parse(run(ARENA[0], [...ARENA.slice(1), ...args]));
            if (totalGuesses !== total) throw new Error(`${name} totalled ${totalGuesses}, not ${total}.`);
          }),
        );
        if (flags[flag]) theirs.push(await timed(async () => run(flags[flag], [], true)));
      }
      report(`${name}: ours`, median(ours), 'ms');
      if (theirs.length === 0) {
        console.log(`  No --${flag} was given, so there is no ratio.`);
        continue;
      }
      report(`${name}: the peer`, median(theirs), 'ms');
      report(`${name}: times as fast`, median(theirs) / median(ours), '', { atLeast: timesAsFast });
    }
  },
});
