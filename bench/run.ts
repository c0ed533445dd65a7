// `npm run bench [-- NAME… --flags]` runs the named *.bench.ts files of this folder, or all of them.
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { Argument, Command } from 'commander';
import type { Benchmark } from './benchmark.js';

const SUFFIX = '.bench.ts';

const benchmarks = new Map<string, Benchmark>();
for (const file of readdirSync(new URL('.', import.meta.url)).filter((name) => name.endsWith(SUFFIX))) {
  benchmarks.set(file.slice(0, -SUFFIX.length), (await import(`./${file}`)).default);
}

const program = new Command('npm run bench --').addArgument(
  new Argument('[names...]', 'the benchmarks to run (default: all)').choices([...benchmarks.keys()]),
);
const given: Record<string, string> = {};
for (const flag of new Set([...benchmarks.values()].flatMap(({ flags }) => Object.keys(flags)))) {
  program.option(`--${flag} <value>`).on(`option:${flag}`, (value) => {
    given[flag] = value;
  });
}
program
  .configureHelp({ visibleOptions: () => [] })
  .addHelpText('after', () => [...benchmarks].map(describe).join(''));
program.parse();

console.log(`Node ${process.versions.node}, ${availableParallelism()} cores, ${cpus()[0]?.model}`);
for (const [name, { summary, flags, run }] of benchmarks) {
  if (program.args.length > 0 && !program.args.includes(name)) continue;
  console.log(`\n${name}: ${summary}`);
  const values = Object.entries(flags).map(([flag, { default: usual = '' }]) => [flag, given[flag] ?? usual]);
  await run(Object.fromEntries(values));
}

function describe([name, { summary, flags }]: [string, Benchmark]): string {
  const lines = Object.entries(flags).map(
    ([flag, { help, default: usual }]) =>
      `  --${flag.padEnd(12)} ${help}${usual ? ` (default: ${usual})` : ''}\n`,
  );
  return `\n${name}: ${summary}\n${lines.join('')}`;
}
