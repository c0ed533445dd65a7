// Takes a history written as text apart. A guess and a feedback may both hold commas and spaces,
// so where one ends and the other begins is found by reading them.

import { codeAt } from './code.js';
import { invalidRequest, MastermindError } from './error.js';
import { MAX_TURNS } from './history.js';
import { gapOf, type Notation, writeCode, writeFeedback } from './notation.js';
import { parseGuess } from './parse-code.js';
import { parseFeedback } from './parse-feedback.js';
import { quote, tidy } from './words.js';

/** What may stand between a guess and its feedback, besides a space. */
const LINKS = [':', '=>', '->', '→', '='];

/** More than a guess or a feedback has. These bound the work on a long line. */
const MOST_GAPS = 40;
const LONGEST_HALF = 400;

type Halves = [string, string];

/** A turn on each line, perhaps numbered, or between semicolons; those with a link may also share a line. */
export function splitHistory(
  notation: Notation,
  text: string,
  pointer: string,
): { guess: string; feedback: string }[] {
  const own = [...(notation.palette ?? []), ...(notation.marks ?? [])].join('');
  const links = LINKS.filter((link) => !own.includes(link.slice(-1)));
  const lines = tidy(text)
    .split(/[;\r\n]/)
    .map((line) => line.replace(/^[\s,]+|(?<![\s,])[\s,]+$/g, ''))
    .filter((line) => line !== '')
    .map((line, index) => line.replace(RegExp(`^${index + 1}[.)]\\s+`), ''))
    .map((line) => ({ line, parts: line.split(links.find((link) => line.includes(link)) ?? '\n') }));
  refuseLongHistory(
    lines.reduce((turns, { parts }) => turns + Math.max(1, parts.length - 1), 0),
    pointer,
  );

  return lines.flatMap(({ line, parts }) => {
    // Only after a colon is nothing at all a way to write "no marks".
    const isCutShort = parts.at(-1) === '' && !line.endsWith(':');
    const halves = parts.length === 1 ? splitTurn(notation, line) : splitLinked(notation, parts);
    if (halves === undefined || isCutShort) throw invalidRequest(describeMistake(notation, line), pointer);
    return halves.flatMap((guess, index) => (index % 2 === 0 ? { guess, feedback: halves[index + 1] } : []));
  });
}

export function refuseLongHistory(turns: number, pointer: string): void {
  if (turns > MAX_TURNS) {
    throw invalidRequest(`A history holds at most ${MAX_TURNS} turns, not ${turns}.`, pointer);
  }
}

/** `1122 ox`. Where only one half can be read, the split is kept so that the other is explained. */
function splitTurn(notation: Notation, line: string): string[] | undefined {
  const splits = splitsOf(line, /[\s,]+/g);
  const afterGuess = splits.filter(([guess]) => reads(parseGuess, notation, guess));
  const endsInFeedback = ([, feedback]: Halves): boolean => reads(parseFeedback, notation, feedback);
  if (afterGuess.length > 0)
    return afterGuess.find(endsInFeedback) ?? splitAtCommas(notation, line) ?? afterGuess[0];
  return reads(parseGuess, notation, line) ? undefined : splits.find(endsInFeedback);
}

/** `1122 ox, 1344 -`: only where every piece between commas is plainly a guess, a space and a feedback. */
function splitAtCommas(notation: Notation, line: string): string[] | undefined {
  const turns = line.split(/,\s*/, MAX_TURNS + 1).map((piece) => splitsOf(piece, /\s+/g).at(0) ?? ['', '']);
  const isTurn = ([guess, feedback]: string[]): boolean =>
    reads(parseGuess, notation, guess) && reads(parseFeedback, notation, feedback);
  return turns.every(isTurn) ? turns.flat() : undefined;
}

/** `1122:ox,1344:-`. Between two links stand a feedback and the next guess, at a comma if one will do. */
function splitLinked(notation: Notation, parts: string[]): string[] | undefined {
  const halves = [parts[0]];
  // Each try costs an error. After a guess that cannot be read, the history is refused however the rest is split.
  let isReadable = true;
  for (const part of parts.slice(1, -1)) {
    const splits = [...splitsOf(part, /,[\s,]*/g).reverse(), ...splitsOf(part.trimEnd(), /\s+/g).reverse()];
    const readable: Halves | undefined = isReadable
      ? splits.find(([, guess]) => reads(parseGuess, notation, guess))
      : undefined;
    isReadable = readable !== undefined;
    const split = readable ?? splits[0];
    if (split === undefined) return undefined;
    halves.push(split[0].replace(/^,+|(?<![\s,])[\s,]+$/g, ''), split[1]);
  }
  return [...halves, parts[parts.length - 1]];
}

function splitsOf(text: string, gap: RegExp): Halves[] {
  return [...text.matchAll(gap)]
    .slice(0, MOST_GAPS)
    .map(({ index, 0: { length } }) => [text.slice(0, index), text.slice(index + length)]);
}

function reads(
  parse: (notation: Notation, text: string) => unknown,
  notation: Notation,
  text: string,
): boolean {
  if (text.length > LONGEST_HALF) return false;
  try {
    parse(notation, text);
    return true;
  } catch (error) {
    if (error instanceof MastermindError) return false;
    throw error;
  }
}

function describeMistake(notation: Notation, line: string): string {
  const guess = writeCode(notation, codeAt(notation, 1));
  const example = `${guess}${gapOf(notation) ? ': ' : ':'}${writeFeedback(notation, { black: 1, white: 0 })}`;
  return `${quote(line)} is not a turn. Write a guess and then its feedback, such as "${example}". For no marks, write "none".`;
}
