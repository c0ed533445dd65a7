// AssemblyScript, compiled to WebAssembly with SIMD. `../kernel/workspace.ts` describes this interface.

import { layOutCandidates } from './candidates';
import { clearValues } from './feedback';
import { layOutMinimax } from './minimax';
import { countMixes, layOutMixes } from './mixes';
import { layOutPlanes } from './planes';
import { layOutRanking } from './ranking';

export { candidatesAt, feedbackAt, hold, scoreGuess } from './candidates';
export { addValue } from './feedback';
export { FINGERPRINT, fingerprint } from './fingerprint';
export { largestPart, minimax } from './minimax';
export { codesAt, fillPlanes, reserve } from './planes';
export { FOUND, rateBy, scan, scanCandidates, setCutoffs } from './scan';
export { boundAfter, lookAhead } from './second-ply';
export { ruleOutSwap, ruleOutTwins } from './twins';
export { takeWork } from './work';

export function layOut(pegs: u32, colors: u32, repeats: bool, count: u32, guesses: u32, isWhole: bool): void {
  const mixes = isWhole ? countMixes(pegs, colors, repeats) : 0;
  layOutPlanes(pegs, colors, repeats, count, guesses, mixes);
  layOutCandidates(count);
  layOutRanking();
  layOutMixes(mixes);
  layOutMinimax();
  clearValues();
}
