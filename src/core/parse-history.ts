import { codeAt } from './code.js';
import { invalidRequest, MastermindError, orRefusal } from './error.js';
import { type Feedback, isAllBlack } from './feedback.js';
import type { Form } from './feedback-forms.js';
import { isRecord, refuseUnknownFields } from './fields.js';
import { MAX_TURNS, type Turn } from './history.js';
import { gapOf, type Notation, writeCode, writeFeedback } from './notation.js';
import { isGuess, parseGuess } from './parse-code.js';
import { checkFeedback, formsUsed, parseFeedback } from './parse-feedback.js';
import { splitHistory } from './split-history.js';
import type { Row } from './split-line.js';
import { quote } from './words.js';

/** The last four are unused, but let the answers to guesses be sent back as they came. */
const TURN_FIELDS = ['guess', 'feedback', 'black', 'white', 'turn', 'status', 'guessesLeft', 'secret'];

const FORMS = 'a list of {guess, feedback}, or one string such as "1122:ox,1344:-"';

export interface ReadOptions {
  /** For a text that goes on from earlier turns: the number of its first, and the feedback as written so far. */
  nextTurn?: number;
  written?: string[];
  /** For guesses that are not all in one palette. */
  notationOf?: (guess: string) => Notation;
}

/** Reads a list of `{guess, feedback}` or `{guess, black, white}`, or text such as `"1122:ox,1344:-"`. */
export function parseHistory(notation: Notation, input: unknown = [], pointer = '/history'): Turn[] {
  const turns =
    typeof input === 'string'
      ? readHistory(notation, input, pointer).map(({ turn }) => turn)
      : readList(notation, input, pointer);
  if (turns.length > MAX_TURNS) throw invalidRequest(`A history holds at most ${MAX_TURNS} turns.`, pointer);
  const history = turns.map((turn, index) => {
    if (!(turn instanceof Error)) return turn;
    const isNoTurn = 'pointer' in turn.refusal && turn.refusal.pointer === pointer;
    throw isNoTurn ? turn : new MastermindError(`Turn ${index + 1}: ${turn.message}`, turn.refusal);
  });
  const winningTurn = history.findIndex((turn) => isAllBlack(notation, turn)) + 1;
  if (winningTurn > 0 && winningTurn < history.length) {
    throw invalidRequest(
      `Turn ${winningTurn} was all black and ended the game, so no turn may follow it.`,
      `${pointer}/${winningTurn}`,
    );
  }
  return history;
}

/** Reads a text as a whole, since one turn may settle how another is read. Rows end at the first that is no turn. */
export function readHistory(
  notation: Notation,
  text: string,
  pointer = '',
  { nextTurn = 1, written = [], notationOf = () => notation }: ReadOptions = {},
): (Row & { turn: Turn | MastermindError })[] {
  const rows = splitHistory(notation, text, (guess) => isGuess(notationOf(guess), guess), nextTurn);
  const used = formsUsed(notation, [...written, ...rows.map(({ halves }) => halves?.[1])]);
  return rows.map((row, index) => {
    const [guess, feedback] = row.halves ?? [''];
    const turn =
      row.halves && !row.reason
        ? readTurn(notationOf(guess), { guess, feedback }, `${pointer}/${index}`, used)
        : invalidRequest(`${quote(row.text)} ${row.reason ?? describeTurns(notation)}`, pointer);
    return { ...row, turn };
  });
}

function readList(notation: Notation, input: unknown, pointer: string): (Turn | MastermindError)[] {
  if (!Array.isArray(input)) throw invalidRequest(`A history is ${FORMS}, not ${quote(input)}.`, pointer);
  const entries = input.slice(0, MAX_TURNS + 1);
  const used = formsUsed(
    notation,
    entries.map((entry) => entry?.feedback),
  );
  return entries.map((entry, index) => readTurn(notation, entry, `${pointer}/${index}`, used));
}

function readTurn(notation: Notation, entry: unknown, pointer: string, used: Form[]): Turn | MastermindError {
  if (!isRecord(entry)) {
    return invalidRequest(
      `A turn is {guess, feedback} or {guess, black, white}, not ${quote(entry)}.`,
      pointer,
    );
  }
  return orRefusal(() => {
    refuseUnknownFields(entry, TURN_FIELDS, pointer);
    if (entry.guess === undefined) return invalidRequest('The guess is missing.', `${pointer}/guess`);
    const guess = parseGuess(notation, entry.guess, `${pointer}/guess`);
    return { guess, ...parseEitherForm(notation, entry, pointer, used) };
  });
}

function parseEitherForm(
  notation: Notation,
  entry: Record<string, unknown>,
  pointer: string,
  used: Form[],
): Feedback {
  const black = parseCount(entry, 'black', pointer);
  const white = parseCount(entry, 'white', pointer);
  if (entry.feedback === undefined) {
    if (black !== undefined && white !== undefined) return checkFeedback(notation, { black, white }, pointer);
    throw invalidRequest('Give feedback ("" for none), or both black and white.', `${pointer}/feedback`);
  }
  const feedback = parseFeedback(notation, entry.feedback, `${pointer}/feedback`, used);
  if ((black ?? feedback.black) === feedback.black && (white ?? feedback.white) === feedback.white) {
    return feedback;
  }
  throw new MastermindError(
    `The feedback ${quote(entry.feedback)} is ${feedback.black} black and ${feedback.white} white, but the counts beside it disagree. Send one form, or make them agree.`,
    { kind: 'invalid-feedback', pointer },
  );
}

function parseCount(entry: Record<string, unknown>, field: string, pointer: string): number | undefined {
  const count = entry[field];
  if (count === undefined || (typeof count === 'number' && Number.isInteger(count) && count >= 0))
    return count;
  throw new MastermindError(`${field} must be a whole number from 0, not ${quote(count)}.`, {
    kind: 'invalid-feedback',
    pointer: `${pointer}/${field}`,
  });
}

function describeTurns(notation: Notation): string {
  const guess = writeCode(notation, codeAt(notation, 1));
  const example = `${guess}${gapOf(notation) ? ': ' : ':'}${writeFeedback(notation, { black: 1, white: 0 })}`;
  return `is not a turn. Write a guess and then its feedback, such as "${example}". For no marks, write "none".`;
}
