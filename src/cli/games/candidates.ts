import type { Api } from '../../client/api.js';
import { parseBoard } from '../../core/board.js';
import { SYMBOLS } from '../../core/code.js';
import type { History } from '../../core/history.js';
import { gapOf, type Notation } from '../../core/notation.js';
import { counted, percent } from '../../core/words.js';
import { showCode, showCodes } from '../pegs.js';

/** About a screenful. A code in words takes a line of its own. */
const MOST_CODES = 60;
const MOST_CODES_IN_WORDS = 20;
const CODES_IN_A_LINE = 10;

/** Lists the codes that still fit, and the colors that each place can still have. */
export async function printCandidates(api: Api, notation: Notation, history: History): Promise<void> {
  const [limit, inALine] = gapOf(notation) ? [MOST_CODES_IN_WORDS, 1] : [MOST_CODES, CODES_IN_A_LINE];
  const request = { ...parseBoard(notation), history: [...history], limit };
  const { candidates, examples, chances } = await api.findCandidates(request);
  const count =
    candidates === null ? 'Too many codes fit to count' : counted(candidates, 'code fits', 'codes fit');
  console.log(examples.length === candidates ? `${count}:` : `${count}. Among them:`);
  for (let first = 0; first < examples.length; first += inALine) {
    console.log(`  ${showCodes(notation, examples.slice(first, first + inALine))}`);
  }
  if (chances && candidates !== 1) console.log(showPlaces(notation, chances));
}

function showPlaces(notation: Notation, chances: number[][]): string {
  const lines = chances.map((shares, peg) => {
    const possible = shares.flatMap((share, color) =>
      share > 0 ? `${showCode(notation, SYMBOLS[color])} (${percent(share)})` : [],
    );
    return `Place ${peg + 1}: ${possible.join(', ')}`;
  });
  return lines.join('\n');
}
