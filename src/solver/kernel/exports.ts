import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

/** What `../assembly` exports, and documents. Addresses are byte offsets into `memory`. */
export interface Kernel {
  memory: WebAssembly.Memory;
  codesAt: WebAssembly.Global;
  candidatesAt: WebAssembly.Global;
  feedbackAt: WebAssembly.Global;
  FOUND: WebAssembly.Global;
  layOut(pegs: number, colors: number, repeats: boolean, count: number, guesses: number): void;
  reserve(bytes: number): number;
  fillPlanes(count: number, guesses: number): void;
  scoreGuess(guess: number, count: number): void;
  hold(count: number): number;
  ruleOutTwins(unplayed: number, absent: number): void;
  rateBy(weightsAt: number, hitBonus: number): void;
  demand(ceiling: number, leastParts: number, roof: number, spill: number): void;
  sift(from: number, to: number, wanted: number): number;
  takeWork(): number;
}

/** Guesses that the kernel scores at once. */
export const LANES = 16;

let kernel: Kernel | undefined;

/** This thread's one kernel, compiled on first use. */
export function loadKernel(): Kernel {
  if (kernel === undefined) {
    const bytes = readFileSync(createRequire(import.meta.url).resolve('#dist/kernel.wasm'));
    kernel = new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports as unknown as Kernel;
  }
  return kernel;
}
