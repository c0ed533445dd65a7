import { parseBoard } from '../../core/board.js';
import { type Code, symbolsOf } from '../../core/code.js';
import type { History } from '../../core/history.js';
import { gapOf, type Notation } from '../../core/notation.js';
import { counted } from '../../core/words.js';
import { MAX_EXAMPLES } from '../../solver/limits.js';
import { showCodes } from '../pegs.js';
import type { Api } from './api.js';

/** About a screenful. A code in words takes a line of its own. */
const MOST_CODES = 60;
const MOST_CODES_IN_WORDS = 20;
const CODES_IN_A_LINE = 10;

/** Lists the codes that still fit, and where it has seen them all, the colors that each place can still have. */
export async function showCandidates(api: Api, notation: Notation, history: History): Promise<void> {
  const request = { ...parseBoard(notation), history: [...history], limit: MAX_EXAMPLES };
  const { candidates, examples } = await api.findCandidates(request);
  const [most, inALine] = gapOf(notation) ? [MOST_CODES_IN_WORDS, 1] : [MOST_CODES, CODES_IN_A_LINE];
  const shown = examples.slice(0, most);
  const count =
    candidates === null ? 'Too many codes fit to count' : counted(candidates, 'code fits', 'codes fit');
  console.log(shown.length === candidates ? `${count}:` : `${count}. Among them:`);
  for (let first = 0; first < shown.length; first += inALine) {
    console.log(`  ${showCodes(notation, shown.slice(first, first + inALine))}`);
  }
  if (examples.length === candidates && candidates > 1) console.log(showPlaces(notation, examples));
}

function showPlaces(notation: Notation, codes: Code[]): string {
  const lines = Array.from({ length: notation.pegs }, (_, peg) => {
    const possible = [...symbolsOf(notation)].filter((symbol) => codes.some((code) => code[peg] === symbol));
    return `Place ${peg + 1}: ${showCodes(notation, possible)}`;
  });
  return lines.join('\n');
}
