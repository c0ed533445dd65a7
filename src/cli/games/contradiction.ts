import type { Contradiction } from '../../client/types.js';
import type { Code } from '../../core/code.js';
import { type History, playTurn, turnsRulingOut } from '../../core/history.js';
import { type Notation, noMarksOf, renameFeedback } from '../../core/notation.js';
import { listed, quote } from '../../core/words.js';
import { padded } from '../columns.js';
import { explainPegs, showCode, showFeedback, showTurns } from '../pegs.js';
import { style } from '../style.js';

/** The board, with what each suspect answer could have been, and the ways out. */
export function printContradiction(
  notation: Notation,
  history: History,
  { suspects, suspectsComplete, fitsSwapped }: Contradiction,
): void {
  const show = (letters = ''): string => renameFeedback(notation, letters) || noMarksOf(notation);
  const rows = showTurns(notation, history);
  const filled = padded(rows);
  for (const { turn, feedback } of suspects) {
    const mends = listed(feedback.map(show), 'or');
    rows[turn - 1] = `${filled[turn - 1]}  ${style.yellow(`<- could have been ${mends}`)}`;
  }
  console.log(`\n${style.yellow('No code fits all of your answers.')}\n${rows.join('\n')}\n`);

  if (fitsSwapped) {
    const [black, white] = notation.marks ?? 'ox';
    console.log(
      `They would fit with black and white swapped. If ${white} is your black, use --marks=${quote(white + black)}.`,
    );
  }
  const [first] = suspects;
  const turns = suspects.map(({ turn }) => String(turn));
  if (first) console.log(`If just one answer is a slip, suspect turn ${listed(turns, 'or')}.`);
  if (!suspectsComplete) console.log('This board is too large for me to try every turn.');
  else if (!first) console.log('More than one answer is a slip.');
  const example = `mend ${first?.turn ?? 1} ${show(first?.feedback[0])}`;
  console.log(`Type your code to be shown the slip, change an answer (${example}), or undo.`);
}

/** Shows each turn that the person misjudged, and why. The solver is sent the mended turns, never the secret. */
export function mendBySecret(notation: Notation, history: History, secret: Code): History | undefined {
  const slips = turnsRulingOut(secret, history);
  if (slips.length === 0) {
    console.log(`Every answer so far is right for ${showCode(notation, secret)}.`);
    return undefined;
  }
  const corrected = history.map(({ guess }) => playTurn(secret, guess));
  for (const turn of slips) {
    const [given, right] = [history[turn - 1], corrected[turn - 1]];
    console.log(
      `\nTurn ${turn}: against ${showCode(notation, secret)}, ${showCode(notation, given.guess)} earns ${showFeedback(notation, right)}, not ${showFeedback(notation, given)}.`,
    );
    console.log(explainPegs(notation, secret, given.guess));
  }
  console.log('\nI have mended that, and play on from your answers alone.');
  return corrected;
}
