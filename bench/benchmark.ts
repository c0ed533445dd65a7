/** What a `*.bench.ts` file exports by default. */
export interface Benchmark<Flag extends string = string> {
  summary: string;
  /** Its `--flags`, each of which takes a value. */
  flags: Record<Flag, { help: string; default?: string }>;
  /** A flag that has no default and was not given is the empty string. */
  run(flags: Record<Flag, string>): Promise<void>;
}

export function benchmark<Flag extends string>(definition: Benchmark<Flag>): Benchmark<Flag> {
  return definition;
}

export type Target = { atLeast: number } | { atMost: number };

/** Prints a figure. One that misses its target makes the whole run fail. */
export function report(label: string, value: number, unit = '', target?: Target): void {
  const figure = value.toLocaleString('en', { maximumFractionDigits: value < 100 ? 3 : 0 });
  console.log(
    `  ${label.padEnd(58)} ${figure.padStart(9)} ${unit.padEnd(4)} ${judge(value, target)}`.trimEnd(),
  );
}

function judge(value: number, target?: Target): string {
  if (!target) return '';
  const [isMet, wanted] =
    'atLeast' in target
      ? [value >= target.atLeast, `at least ${target.atLeast}`]
      : [value <= target.atMost, `at most ${target.atMost}`];
  if (!isMet) process.exitCode = 1;
  return `${isMet ? 'met' : 'MISSED'}: ${wanted}`;
}

/** `percentile(times, 99)` is the value that 99% of them do not exceed. */
export function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil((values.length * percent) / 100) - 1)];
}

export function median(values: readonly number[]): number {
  return percentile(values, 50);
}

/** How long `work` takes, in milliseconds. */
export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
