import { invalidRequest, MastermindError } from './error.js';
import { type Feedback, isAllBlack } from './feedback.js';
import { isRecord, refuseUnknownFields } from './fields.js';
import type { Turn } from './history.js';
import type { Notation } from './notation.js';
import { parseGuess } from './parse-code.js';
import { checkFeedback, parseFeedback } from './parse-feedback.js';
import { refuseLongHistory, splitHistory } from './split-history.js';
import { quote } from './words.js';

/** The last four are unused, but let the answers to guesses be sent back as they came. */
const TURN_FIELDS = ['guess', 'feedback', 'black', 'white', 'turn', 'status', 'guessesLeft', 'secret'];

const FORMS = 'a list of {guess, feedback}, or one string such as "1122:ox,1344:-"';

/** Reads a list of `{guess, feedback}` or `{guess, black, white}`, or text such as `"1122:ox,1344:-"`. */
export function parseHistory(notation: Notation, input: unknown = [], pointer = '/history'): Turn[] {
  const entries = typeof input === 'string' ? splitHistory(notation, input, pointer) : input;
  if (!Array.isArray(entries)) throw invalidRequest(`A history is ${FORMS}, not ${quote(input)}.`, pointer);
  refuseLongHistory(entries.length, pointer);
  const history = entries.map((entry, index) =>
    namingTurn(index + 1, () => parseTurn(notation, entry, `${pointer}/${index}`)),
  );
  const winningTurn = history.findIndex((turn) => isAllBlack(notation, turn)) + 1;
  if (winningTurn > 0 && winningTurn < history.length) {
    throw invalidRequest(
      `Turn ${winningTurn} was all black and ended the game, so no turn may follow it.`,
      `${pointer}/${winningTurn}`,
    );
  }
  return history;
}

function parseTurn(notation: Notation, entry: unknown, pointer: string): Turn {
  if (!isRecord(entry)) {
    throw invalidRequest(
      `A turn is {guess, feedback} or {guess, black, white}, not ${quote(entry)}.`,
      pointer,
    );
  }
  refuseUnknownFields(entry, TURN_FIELDS, pointer);
  if (entry.guess === undefined) throw invalidRequest('The guess is missing.', `${pointer}/guess`);
  const guess = parseGuess(notation, entry.guess, `${pointer}/guess`);
  return { guess, ...parseEitherForm(notation, entry, pointer) };
}

function parseEitherForm(notation: Notation, entry: Record<string, unknown>, pointer: string): Feedback {
  const black = parseCount(entry, 'black', pointer);
  const white = parseCount(entry, 'white', pointer);
  if (entry.feedback === undefined) {
    if (black !== undefined && white !== undefined) return checkFeedback(notation, { black, white }, pointer);
    throw invalidRequest('Give feedback ("" for none), or both black and white.', `${pointer}/feedback`);
  }
  const feedback = parseFeedback(notation, entry.feedback, `${pointer}/feedback`);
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

function namingTurn(turn: number, parse: () => Turn): Turn {
  try {
    return parse();
  } catch (error) {
    if (error instanceof MastermindError)
      throw new MastermindError(`Turn ${turn}: ${error.message}`, error.refusal);
    throw error;
  }
}
