// AssemblyScript, compiled to WebAssembly with SIMD. `../kernel/exports.ts` describes this interface.

import { layOutCandidates } from './candidates';
import { listValues } from './parts';
import { layOutPlanes } from './planes';

export { candidatesAt, feedbackAt, hold, scoreGuess } from './candidates';
export { codesAt, fillPlanes, reserve } from './planes';
export { demand, FOUND, rateBy, sift } from './sift';
export { ruleOutTwins } from './twins';
export { takeWork } from './work';

export function layOut(pegs: u32, colors: u32, repeats: bool, count: u32, guesses: u32): void {
  layOutPlanes(pegs, colors, repeats, count, guesses);
  layOutCandidates(count);
  listValues();
}
