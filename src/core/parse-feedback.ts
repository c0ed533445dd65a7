import type { Board } from './board.js';
import { MastermindError } from './error.js';
import { type Feedback, isPossibleFeedback } from './feedback.js';
import { counted, quote, tidy } from './words.js';

const FORMS = 'Write one o a black and one x a white ("oox"), the two counts ("2,1"), or "-" for none.';

const TWO_COUNTS = /^(\d{1,2}) ?[,/; ] ?(\d{1,2})$/;
const BLACK_COUNT = /(\d{1,2}) ?b(?:lacks?)?/;
const WHITE_COUNT = /(\d{1,2}) ?w(?:hites?)?/;
/** Separators, and what people write for a hole that got no mark. */
const FILLER = /[ ,._-]/g;

/** Reads feedback as people write it: `"oox"`, `"X O O"`, `"bbw"`, `"2,1"`, `"2b1w"`, `"-"`. */
export function parseFeedback(board: Board, input: unknown, pointer = ''): Feedback {
  if (typeof input !== 'string') throw refuse(`Feedback is text, not ${quote(input)}. ${FORMS}`, pointer);
  const text = tidy(input).toLowerCase().replace(/\s+/g, ' ');
  const feedback = readLetters(text) ?? readTwoCounts(text) ?? readNamedCounts(text);
  if (feedback !== undefined) return checkFeedback(board, feedback, pointer);
  const cause = /^(?=.*\d)[\dox ]+$/.test(text)
    ? 'is ambiguous: its digits could be letters or counts'
    : 'is not feedback';
  throw refuse(`${quote(input)} ${cause}. ${FORMS}`, pointer);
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

function readLetters(text: string): Feedback | undefined {
  const letters = text === 'none' ? '' : text.replace(FILLER, '');
  if (!/^[ox]*$|^[bw]*$/.test(letters)) return undefined;
  const black = letters.replace(/[xw]/g, '').length;
  return { black, white: letters.length - black };
}

function readTwoCounts(text: string): Feedback | undefined {
  const match = TWO_COUNTS.exec(text);
  return match ? { black: Number(match[1]), white: Number(match[2]) } : undefined;
}

function readNamedCounts(text: string): Feedback | undefined {
  const rest = text.replace(BLACK_COUNT, ' ').replace(WHITE_COUNT, ' ');
  if (!/^(?:[ ,]|and)*$/.test(rest) || rest === text) return undefined;
  return { black: Number(BLACK_COUNT.exec(text)?.[1] ?? 0), white: Number(WHITE_COUNT.exec(text)?.[1] ?? 0) };
}

function refuse(message: string, pointer: string): MastermindError {
  return new MastermindError(message, { kind: 'invalid-feedback', pointer });
}
