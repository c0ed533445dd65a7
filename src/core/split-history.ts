// Takes a history written as text apart. A guess and a feedback may both hold commas and spaces,
// so where one ends and the other begins is found by reading them.

import { isPossibleFeedback, isSameFeedback } from './feedback.js';
import { MAX_TURNS } from './history.js';
import type { Notation } from './notation.js';
import { readingsOf } from './parse-feedback.js';
import { fold, quote, tidyKeepingDashes } from './words.js';

/** One turn as it was written, on a line counted from 1. Text that is no turn has no halves, and perhaps a reason. */
export interface Row {
  line: number;
  text: string;
  halves?: Halves;
  reason?: string;
}

type Halves = [guess: string, feedback: string];
type Test = (half: string) => boolean;

/** What may stand between a guess and its feedback, besides a gap. */
const LINKS = [':', '=>', '->', '→', '='];
const GAP = /[\s,]+|[-–—](?=[a-z]{2,} )/gi;
const SEPARATOR = /^(?:[-–—]+|[-=]>|[=|])\s+/;

/** More than a turn has. These bound the work on a long line. */
const MOST_GAPS = 40;
const LONGEST_TURN = 400;

const ROW = 'row|turn|clue|hint|attempt|try|guess';
const HEADING = RegExp(`^(?:${ROW}|#|no|code|feedback|result|mark|score|answer|response)(?:e?s)?$`);
const LABEL = RegExp(`^(?:(?:#|(?:${ROW}) ?#?)\\d\\d?\\b[.):]?|\\(?\\d\\d?[.)])\\s*`, 'i');
const NUMBER = /^(\d\d?)[\s,:]+/;
/** What our terminal prints after a row, and any gap at the end. */
const TAIL = /(?<![\s,])[\s,]+(?:<- could have been .*|\d\d? guess(?:es)? left\s*)?$/;

/** Gives the rows up to the first that cannot be read. Bare row numbers count up from 1, or from `nextTurn`. */
export function splitHistory(notation: Notation, text: string, isGuess: Test, nextTurn: number): Row[] {
  const own = [...(notation.palette ?? []), ...(notation.marks ?? [])].join('');
  const links = LINKS.filter((link) => !own.includes(link.slice(-1)));
  const isFeedback: Test = (half) =>
    half === '0' || readingsOf(notation, half).some((reading) => isPossibleFeedback(notation, reading));
  const isTurn = ({ halves }: Row): boolean => !!halves && isGuess(halves[0]) && isFeedback(halves[1]);

  const lines = withoutHeader(notation, linesOf(text, own));
  const numbers = lines.map(({ text }) => Number(NUMBER.exec(text)?.[1]));
  const plain = split(LABEL);
  if (![1, nextTurn].some((first) => numbers.every((number, row) => number === first + row))) return plain;
  // A bare number may also be the first peg. In "1 2 3 4 1 0" it is, since a 0 with no other turn is no feedback.
  const numbered = split(NUMBER);
  const reads = (rows: Row[]): boolean =>
    rows.every(isTurn) && rows.some(({ halves }) => halves?.[1] !== '0');
  if (numbered.length > lines.length) return plain;
  if (reads(numbered))
    return reads(plain) ? [eitherOf(lines[0], plain[0].halves, numbered[0].halves)] : numbered;
  if (numbered.at(-1)?.reason) return numbered;
  // Where neither reads, a first row with a word for each peg shows which mistake to explain.
  const [guess, feedback] = plain[0]?.halves ?? [lines[0]?.text ?? '', ''];
  return reads(plain) || (guess.split(GAP).length === notation.pegs && isFeedback(feedback))
    ? plain
    : numbered;

  function split(label: RegExp): Row[] {
    const rows: Row[] = [];
    for (const line of lines) {
      for (const row of rowsIn({ ...line, text: line.text.replace(label, '') })) {
        if (rows.push(row) > MAX_TURNS || !isTurn(row)) return rows;
      }
    }
    return rows;
  }

  /** `1122 ox`, `1122 ox, 1344 -`, or `1122:ox,1344:-`, where a feedback and a guess stand between two links. */
  function* rowsIn(row: Row): Generator<Row> {
    const link = links.find((link) => row.text.includes(link));
    const parts = row.text.split(link ?? ',', MAX_TURNS + 2);
    if (!link) {
      const whole = cutAtGap(row);
      const pieces = isTurn(whole) ? [] : parts.map((part) => ({ ...row, text: part.trim() }));
      const isList = pieces.length > 1 && pieces.every((piece) => isTurn(cutAtGap(piece)));
      return yield* isList ? pieces.map(cutAtGap) : [whole];
    }
    let guess = parts[0];
    for (const part of parts.slice(1, -1)) {
      const cuts = cutsOf(part.trimEnd()).reverse();
      const cut =
        cuts.find(([feedback, guess]) => isGuess(guess) && isFeedback(feedback.trim())) ??
        cuts.find(([, guess]) => isGuess(guess)) ??
        cuts[0];
      if (!cut) return yield row;
      yield { ...row, halves: [guess.trim(), cut[0].trim()] };
      guess = cut[1];
    }
    // Only after a colon is nothing at all a way to write "no marks".
    const feedback = parts[parts.length - 1].trim();
    yield feedback === '' && link !== ':' ? row : { ...row, halves: [guess.trim(), feedback] };
  }

  function cutAtGap(row: Row): Row {
    const cuts = cutsOf(row.text);
    const first = cuts.findIndex(([guess]) => isGuess(guess));
    // Where only the feedback can be read, the cut is kept so that the guess is explained.
    if (first < 0)
      return isGuess(row.text) ? row : { ...row, halves: cuts.find(([, feedback]) => isFeedback(feedback)) };
    // A name of several words may end at a later gap. In "1234 - +" the dash may be a mark, or a separator.
    const afterGuess = cuts
      .slice(first, first + 4)
      .filter(([guess]) => isGuess(guess))
      .flatMap(([guess, rest]) =>
        [rest, rest.replace(SEPARATOR, '')].map((feedback): Halves => [guess, feedback]),
      );
    const sound = afterGuess.filter(([, feedback]) => isFeedback(feedback));
    const readings = sound.map(([, feedback]) => readingsOf(notation, feedback).at(-1));
    const other = readings.findIndex(
      (reading) => reading && readings[0] && !isSameFeedback(reading, readings[0]),
    );
    return other > 0
      ? eitherOf(row, sound[0], sound[other])
      : { ...row, halves: sound[0] ?? afterGuess.at(-1) };
  }
}

/** Without the bullets, bars and quotes of lists and tables, unless those are the player's `own` signs. */
function linesOf(history: string, own: string): Row[] {
  const blank = (sign: string): string => (own.includes(sign[0]) ? sign : ' ');
  const rows: Row[] = [];
  const lines = tidyKeepingDashes(history)
    .replace(/[–—]>/g, '->')
    .split(/\r\n?|\n/);
  for (let line = 1; line <= lines.length && rows.length < 2 * MAX_TURNS; line++) {
    // Bars alone after a colon may be meant as marks, and without them it would say "no marks".
    const signs = /:[\s|]+$/.test(lines[line - 1]) ? /^[•*] |"/g : /^[•*] |["|]/g;
    const turns = lines[line - 1].replace(signs, blank).match(/[^;\s,][^;]*/g) ?? [];
    rows.push(...turns.slice(0, 2 * MAX_TURNS).map((text) => ({ line, text: text.replace(TAIL, '') })));
  }
  return rows;
}

/** Only known headings make a header, so that a mistyped first turn is never dropped as one. */
function withoutHeader(notation: Notation, lines: Row[], linesLeft = 4): Row[] {
  if (lines.length < 2 || linesLeft === 0) return lines;
  const words: string[] = fold(lines[0].text).match(/[^\s,.:|/=-]+/g) ?? [];
  const names = words.filter((word) => !HEADING.test(word));
  const [counts] = names.length === 2 ? readingsOf(notation, `1 ${names[0]} 0 ${names[1]}`) : [];
  const isRule = words.length === 0 && !notation.palette?.some((name) => /^[.|/=-]$/.test(name));
  if (!isRule && (names.length === words.length || (names.length > 0 && !counts))) return lines;
  const reason = 'has white before black. Swap those columns, or name the counts, as in "2w 1b".';
  return counts?.white ? [{ ...lines[0], reason }] : withoutHeader(notation, lines.slice(1), linesLeft - 1);
}

function cutsOf(text: string): Halves[] {
  if (text.length > LONGEST_TURN) return [];
  return [...text.matchAll(GAP)]
    .slice(0, MOST_GAPS)
    .map(({ index, 0: { length } }) => [text.slice(0, index), text.slice(index + length)]);
}

function eitherOf({ line, text }: Row, ...readings: (Halves | undefined)[]): Row {
  const ways = readings.map((halves) => quote(halves?.join(': ')));
  return { line, text, reason: `can be read in two ways. Write ${ways.join(' or ')}.` };
}
