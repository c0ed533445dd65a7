// Cuts a line into turns. A guess and a feedback may both hold commas and spaces,
// so where one ends and the other begins is found by reading them.

import { isPossibleFeedback, isSameFeedback } from './feedback.js';
import { MAX_TURNS } from './history.js';
import type { Notation } from './notation.js';
import { readingsOf } from './parse-feedback.js';
import { quote } from './words.js';

/** One turn as it was written, on a line counted from 1. Text that is no turn has no halves, and perhaps a reason. */
export interface Row {
  line: number;
  text: string;
  halves?: Halves;
  reason?: string;
}

type Halves = [guess: string, feedback: string];

/** What may stand between a guess and its feedback, besides a gap. */
const LINKS = [':', '=>', '->', '→', '='];
const GAP = /[\s,]+|[-–—](?=[a-z]{2,} )/gi;
const SEPARATOR = /^(?:[-–—]+|[-=]>|[=|])\s+/;

/** More than a turn has. These bound the work on a long line. */
const MOST_GAPS = 40;
const LONGEST_TURN = 400;

export class LineSplitter {
  /** `own` is the player's names and marks, whose signs link nothing. */
  constructor(
    private readonly notation: Notation,
    private readonly own: string,
    private readonly isGuess: (half: string) => boolean,
  ) {}

  isFeedback(half: string): boolean {
    const readings = readingsOf(this.notation, half);
    return half === '0' || readings.some((reading) => isPossibleFeedback(this.notation, reading));
  }

  isTurn({ halves }: Row): boolean {
    return halves !== undefined && this.isGuess(halves[0]) && this.isFeedback(halves[1]);
  }

  /** `1122 ox`, `1122 ox, 1344 -` or `1122:ox,1344:-`. */
  split(row: Row): Iterable<Row> {
    const link = LINKS.find((link) => row.text.includes(link) && !this.own.includes(link.slice(-1)));
    if (link) return this.cutAtLinks(row, link);
    const whole = this.cutAtGap(row);
    if (whole.reason || this.isTurn(whole)) return [whole];
    const pieces: Row[] = [];
    for (const text of row.text.split(',', MAX_TURNS + 1)) {
      const piece = this.cutAtGap({ ...row, text: text.trim() });
      if (!piece.reason && !this.isTurn(piece)) return [whole];
      pieces.push(piece);
    }
    return pieces;
  }

  /** Between two links stand a feedback and the next guess. */
  private *cutAtLinks(row: Row, link: string): Generator<Row> {
    const parts = row.text.split(link, MAX_TURNS + 2);
    let guess = parts[0];
    for (const part of parts.slice(1, -1)) {
      const cuts = cutsOf(part.trimEnd()).reverse();
      const cut =
        cuts.find(([feedback, next]) => this.isGuess(next) && this.isFeedback(feedback.trim())) ??
        cuts.find(([, next]) => this.isGuess(next)) ??
        cuts[0];
      if (!cut) return yield row;
      yield { ...row, halves: [guess.trim(), cut[0].trim()] };
      guess = cut[1];
    }
    // Only after a colon is nothing at all a way to write "no marks".
    const feedback = parts[parts.length - 1].trim();
    yield feedback === '' && link !== ':' ? row : { ...row, halves: [guess.trim(), feedback] };
  }

  /** Where only one half can be read, the cut is kept so that the other is explained. */
  private cutAtGap(row: Row): Row {
    const cuts = cutsOf(row.text);
    const first = cuts.findIndex(([guess]) => this.isGuess(guess));
    if (cuts.length === 0 || (first < 0 && this.isGuess(row.text))) return row;
    if (first < 0) return { ...row, halves: cuts.find(([, feedback]) => this.isFeedback(feedback)) };
    // A name of several words may end at a later gap. In "1234 - +" the dash may be a mark, or a separator.
    const tries = cuts
      .slice(first, first + 4)
      .filter(([guess]) => this.isGuess(guess))
      .flatMap(([guess, rest]) => [rest, rest.replace(SEPARATOR, '')].map((half): Halves => [guess, half]));
    const sound = tries.filter(([, feedback]) => this.isFeedback(feedback));
    const [one, ...others] = sound.map(([, feedback]) => readingsOf(this.notation, feedback).at(-1));
    const other = others.findIndex((reading) => one && reading && !isSameFeedback(one, reading));
    if (other >= 0) return eitherOf(row, sound[0], sound[other + 1]);
    return { ...row, halves: sound[0] ?? tries.at(-1) };
  }
}

function cutsOf(text: string): Halves[] {
  if (text.length > LONGEST_TURN) return [];
  return [...text.matchAll(GAP)]
    .slice(0, MOST_GAPS)
    .map(({ index, 0: { length } }) => [text.slice(0, index), text.slice(index + length)]);
}

/** A row that is refused, with the way to write each of its readings. */
export function eitherOf({ line, text }: Row, ...readings: (Halves | undefined)[]): Row {
  const ways = readings.map((halves) => quote(halves?.join(': ')));
  return { line, text, reason: `can be read in two ways. Write ${ways.join(' or ')}.` };
}
