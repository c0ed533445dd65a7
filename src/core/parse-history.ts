import type { Board } from './board.js';
import { invalidRequest, MastermindError } from './error.js';
import { type Feedback, isAllBlack } from './feedback.js';
import { isRecord, refuseUnknownFields } from './fields.js';
import { MAX_TURNS, type Turn } from './history.js';
import { parseCode } from './parse-code.js';
import { checkFeedback, parseFeedback } from './parse-feedback.js';
import { quote, tidy } from './words.js';

/** The last four are unused, but let the answers to guesses be sent back as they came. */
const TURN_FIELDS = ['guess', 'feedback', 'black', 'white', 'turn', 'status', 'guessesLeft', 'secret'];

const FORMS = 'a list of {guess, feedback}, or one string such as "1122:ox,1344:-"';

/** Reads a list of `{guess, feedback}` or `{guess, black, white}`, or the string `"1122:ox,1344:-"`. */
export function parseHistory(board: Board, input: unknown = [], pointer = '/history'): Turn[] {
  const entries = typeof input === 'string' ? splitTurns(input, pointer) : input;
  if (!Array.isArray(entries)) throw invalidRequest(`A history is ${FORMS}, not ${quote(input)}.`, pointer);
  if (entries.length > MAX_TURNS) {
    throw invalidRequest(`A history holds at most ${MAX_TURNS} turns, not ${entries.length}.`, pointer);
  }
  const history = entries.map((entry, index) =>
    namingTurn(index + 1, () => parseTurn(board, entry, `${pointer}/${index}`)),
  );
  const winningTurn = history.findIndex((turn) => isAllBlack(board, turn)) + 1;
  if (winningTurn > 0 && winningTurn < history.length) {
    throw invalidRequest(
      `Turn ${winningTurn} was all black and ended the game, so no turn may follow it.`,
      `${pointer}/${winningTurn}`,
    );
  }
  return history;
}

function splitTurns(text: string, pointer: string): unknown[] {
  return tidy(text)
    .split(/[,;\n]/)
    .flatMap((piece) => (piece.split(':').length > 2 ? piece.split(/\s+/) : piece))
    .filter((piece) => piece.trim() !== '')
    .map((piece) => {
      const [guess, feedback, ...excess] = piece.split(':');
      if (feedback !== undefined && excess.length === 0) return { guess, feedback };
      throw invalidRequest(
        `${quote(piece)} is not a turn. Write GUESS:FEEDBACK with the feedback in letters, such as "1122:ox,1344:-".`,
        pointer,
      );
    });
}

function parseTurn(board: Board, entry: unknown, pointer: string): Turn {
  if (!isRecord(entry)) {
    throw invalidRequest(
      `A turn is {guess, feedback} or {guess, black, white}, not ${quote(entry)}.`,
      pointer,
    );
  }
  refuseUnknownFields(entry, TURN_FIELDS, pointer);
  if (entry.guess === undefined) throw invalidRequest('The guess is missing.', `${pointer}/guess`);
  const guess = parseCode(board, entry.guess, `${pointer}/guess`);
  return { guess, ...parseEitherForm(board, entry, pointer) };
}

function parseEitherForm(board: Board, entry: Record<string, unknown>, pointer: string): Feedback {
  const black = parseCount(entry, 'black', pointer);
  const white = parseCount(entry, 'white', pointer);
  if (entry.feedback === undefined) {
    if (black !== undefined && white !== undefined) return checkFeedback(board, { black, white }, pointer);
    throw invalidRequest('Give feedback ("" for none), or both black and white.', `${pointer}/feedback`);
  }
  const feedback = parseFeedback(board, entry.feedback, `${pointer}/feedback`);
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
