import type { Code } from '../core/code.js';
import type { Feedback } from '../core/feedback.js';
import type { History } from '../core/history.js';
import { COLOR_NAMES, gapOf, type Notation, namesOf, noMarksOf, writeFeedback } from '../core/notation.js';
import { explainMarks } from '../core/score.js';
import { padded } from './columns.js';
import { style } from './style.js';

/** The terminal's nearest to each color. Others stay plain: the symbol or name is what tells pegs apart. */
const HUES = new Map([
  ['red', style.red],
  ['yellow', style.yellow],
  ['blue', style.blue],
  ['green', style.green],
  ['orange', style.redBright],
  ['purple', style.magenta],
  ['pink', style.magentaBright],
  ['cyan', style.cyan],
  ['lime', style.greenBright],
  ['grey', style.gray],
  ['navy', style.blueBright],
]);

export function showCode(notation: Notation, code: Code): string {
  const colors = namesOf({ ...notation, palette: notation.palette ?? COLOR_NAMES }, code);
  const pegs = namesOf(notation, code).map(
    (name, peg) => HUES.get(colors[peg].toLowerCase())?.(name) ?? name,
  );
  return style.bold(pegs.join(gapOf(notation)));
}

/** Codes in a row, set further apart than their own pegs are. */
export function showCodes(notation: Notation, codes: readonly Code[]): string {
  return codes.map((code) => showCode(notation, code)).join(gapOf(notation) ? ', ' : ' ');
}

export function showFeedback(notation: Notation, feedback: Feedback): string {
  return writeFeedback(notation, feedback) || noMarksOf(notation);
}

/** The rows of the board. */
export function showTurns(notation: Notation, turns: History): string[] {
  return padded(turns.map(({ guess }) => showCode(notation, guess))).map(
    (guess, index) =>
      `${style.dim(String(index + 1).padStart(4))}  ${guess}  ${showFeedback(notation, turns[index])}`,
  );
}

/** One line a peg of the guess: what it earns, and why. */
export function explainPegs(notation: Notation, secret: Code, guess: Code): string {
  const [black, white] = notation.marks ?? 'ox';
  const explained = explainMarks(namesOf(notation, secret), namesOf(notation, guess));
  const pegs = padded([...guess].map((symbol) => showCode(notation, symbol)));
  const marks = padded(explained.map(({ mark }) => ({ black, white, none: noMarksOf(notation) })[mark]));
  return explained
    .map(({ reason }, peg) => `  ${pegs[peg]} in place ${peg + 1}  ${marks[peg]}  ${reason}`)
    .join('\n');
}
