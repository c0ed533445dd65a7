import type { Board } from './board.js';
import { MastermindError } from './error.js';
import { type Feedback, isPossibleFeedback } from './feedback.js';
import type { Notation } from './notation.js';
import { counted, fold, literal, quote } from './words.js';

/** For black and for white. */
type Pair = readonly string[];

const LETTERS: Pair[] = [
  ['o', 'x'],
  ['b', 'w'],
  ['●', '○'],
  ['⚫', '⚪'],
];

const COUNT = '(\\d{1,2})';
const TWO_COUNTS = /^[([]?(\d{1,2})(?: ?[,/; ] ?|-| - )(\d{1,2})[)\]]?$/;

/** The first that reads the whole text counts, so b is a black unless it stands beside an A. */
const NAMED_COUNTS: Pair[] = [
  [`${COUNT} ?(?:b(?:lacks?)?|r(?:eds?)?)`, `${COUNT} ?w(?:hites?)?`],
  [`${COUNT} ?b(?:ulls?)?`, `${COUNT} ?c(?:ows?)?`],
  [`${COUNT} ?a`, `${COUNT} ?b`],
  [`\\+${COUNT}`, `-${COUNT}`],
];

/** Separators, and what people write for a hole that got no mark. */
const FILLER = /^[ ,._-]*$/;

/** Reads feedback as people write it: `"oox"`, `"bbw"`, `"●●○"`, `"2,1"`, `"2A1B"`, `"2 bulls 1 cow"`, `"-"`. */
export function parseFeedback(notation: Notation, input: unknown, pointer = ''): Feedback {
  if (typeof input !== 'string') {
    throw refuse(`Feedback is text, not ${quote(input)}. ${describeForms(notation)}`, pointer);
  }
  const text = fold(input).replace(/\s+/g, ' ');
  const feedback = readFeedback(text, notation.marks?.map(fold));
  if (feedback !== undefined) return checkFeedback(notation, feedback, pointer);
  throw refuse(`${quote(input)} ${explain(notation, text)} ${describeForms(notation)}`, pointer);
}

/** Refuses counts that no guess could earn. */
export function checkFeedback(board: Board, feedback: Feedback, pointer = ''): Feedback {
  if (isPossibleFeedback(board, feedback)) return feedback;
  const marks = feedback.black + feedback.white;
  throw refuse(
    marks > board.pegs
      ? `That is ${counted(marks, 'mark')} for ${board.pegs} pegs: a peg earns at most one.`
      : `${feedback.black} black and 1 white is impossible: with every other peg in its place, the last has no wrong place to be in.`,
    pointer,
  );
}

function readFeedback(text: string, marks?: Pair): Feedback | undefined {
  if (text === 'none') return { black: 0, white: 0 };
  const twoCounts = TWO_COUNTS.exec(text);
  // Marks may be digits: what they spell unbroken comes before counts.
  const spelt = marks && readLetters(text, marks, /^$/);
  if (spelt || twoCounts) return spelt ?? { black: Number(twoCounts?.[1]), white: Number(twoCounts?.[2]) };

  for (const letters of marks ? [marks] : LETTERS) {
    const feedback = readLetters(text, letters, FILLER);
    if (feedback) return feedback;
  }
  const own = marks
    ? [marks.map((mark) => `${COUNT} ?${literal(mark)}`), marks.map((mark) => literal(mark) + COUNT)]
    : [];
  for (const patterns of [...own, ...NAMED_COUNTS]) {
    const feedback = readNamedCounts(text, patterns);
    if (feedback) return feedback;
  }
  return undefined;
}

function readLetters(text: string, [black, white]: Pair, filler: RegExp): Feedback | undefined {
  const letters = RegExp(
    (black.length < white.length ? [white, black] : [black, white]).map(literal).join('|'),
    'g',
  );
  if (!filler.test(text.replace(letters, ''))) return undefined;
  const found = text.match(letters) ?? [];
  const blacks = found.filter((letter) => letter === black).length;
  return { black: blacks, white: found.length - blacks };
}

function readNamedCounts(written: string, patterns: Pair): Feedback | undefined {
  const [black, white] = patterns.map((pattern) => RegExp(pattern));
  const text = written.replace(/\bno (?=[a-z])/g, '0 ').replace(/\.$/, '');
  const rest = text.replace(black, ' ').replace(white, ' ');
  if (!/^(?:[ ,]|and)*$/.test(rest) || rest === text) return undefined;
  return { black: Number(black.exec(text)?.[1] ?? 0), white: Number(white.exec(text)?.[1] ?? 0) };
}

function explain({ marks }: Notation, text: string): string {
  if (marks) return 'is not feedback in these marks.';
  if (/^(?=.*\d)[\dox ]+$/.test(text)) return 'is ambiguous: its digits could be letters or counts.';
  const signs = [...new Set(text.replace(/[ ,]/g, '').toUpperCase())];
  if (signs.length > 2 || /\d/.test(text)) return 'is not feedback.';
  const example = signs.length === 2 && !signs.includes('+') ? signs.join('') : '+-';
  return `is not feedback, unless marks says which letter is black and which white, such as ${quote(example)}.`;
}

function describeForms({ marks }: Notation): string {
  const [black, white] = marks ?? 'ox';
  const none = marks ? 'or "none"' : 'or "-" for none';
  return `Write one ${black} a black and one ${white} a white ("${black}${black}${white}"), the two counts ("2,1"), ${none}.`;
}

function refuse(message: string, pointer: string): MastermindError {
  return new MastermindError(message, { kind: 'invalid-feedback', pointer });
}
