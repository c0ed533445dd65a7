import type { Board } from '../../core/board.js';
import type { Code } from '../../core/code.js';
import { isAllBlack } from '../../core/feedback.js';
import type { History } from '../../core/history.js';
import { parseCode } from '../../core/parse-code.js';
import { parseFeedback } from '../../core/parse-feedback.js';
import { counted } from '../../core/words.js';
import { showCode, showFeedback, showTurns } from '../pegs.js';
import { style } from '../style.js';
import { Refused, type Schemas } from './api.js';
import { correct, showContradiction } from './contradiction.js';
import type { Session } from './session.js';
import { describeAdvice, describeCodes, explainMistake, warn } from './wording.js';

export type SolverRules = Board &
  Pick<Schemas['NextGuessRequest'], 'strategy' | 'consistentOnly' | 'opening' | 'seed'>;

const WORDS = 'undo, mend TURN FEEDBACK, secret CODE, board or quit';

/** The person keeps the secret, and answers the solver's guesses until it wins or they leave. */
export async function keepCode(session: Session, rules: SolverRules): Promise<void> {
  showRules(rules);
  let history: History | undefined = [];
  while (history) {
    const reply = await consult(session, rules, history);
    if (reply instanceof Refused) {
      showRefusal(history, reply);
      history = await askForChange(session, rules, history);
    } else if (reply.status === 'solved') {
      const guesses = counted(reply.turn, 'guess', 'guesses');
      return console.log(`\n${style.green('Solved')} in ${guesses}: your code is ${showCode(reply.guess)}.`);
    } else {
      console.log(`\nGuess ${reply.turn}: ${describeAdvice(reply)}`);
      history = await askForChange(session, rules, history, reply.guess);
    }
  }
}

/** Once there are answers to lose, a refusal does not end the game. */
async function consult(
  { api }: Session,
  rules: SolverRules,
  history: History,
): Promise<Schemas['Advice'] | Refused> {
  try {
    return await api.nextGuess({ ...rules, history: [...history] });
  } catch (error) {
    if (error instanceof Refused && history.length > 0) return error;
    throw error;
  }
}

function showRefusal(history: History, { problem, message }: Refused): void {
  if (problem.type === '/problems/contradictory-feedback') showContradiction(history, problem);
  else warn(`\n${message}\nPress Enter to ask again, or type your code to have your answers checked.`);
}

/** Asks until there is a history to send. `guess` is the one that awaits an answer; a refusal has none. */
async function askForChange(
  { dialogue }: Session,
  board: Board,
  history: History,
  guess?: Code,
): Promise<History | undefined> {
  for (;;) {
    const line = await dialogue.ask(guess ? 'Your answer: ' : 'Your code, mend or undo: ');
    if (line === undefined) return undefined;
    try {
      const changed = obey(board, history, line, guess);
      if (changed) return endAtWin(board, changed);
    } catch (error) {
      explainMistake(error, line, WORDS);
    }
  }
}

/** Gives the history to send next, or nothing if the question stands. */
function obey(board: Board, history: History, line: string, guess?: Code): History | undefined {
  const [word, ...rest] = line.toLowerCase().split(/\s+/);
  switch (word) {
    case 'undo':
      return undo(history);
    case 'mend':
      return mend(board, history, rest);
    case 'secret':
      return correct(history, parseCode(board, rest.join(' ')));
    case 'board':
      console.log(showTurns(history).join('\n') || 'Nothing is answered yet.');
      return undefined;
    case 'help':
    case '?':
      showRules(board);
      console.log(`You can also type ${WORDS}.`);
      return undefined;
  }
  if (guess === undefined) return line === '' ? history : correct(history, parseCode(board, line));
  if (line === '') console.log(style.dim('Taken as no marks. If that was a slip, type undo.'));
  return [...history, { guess, ...parseFeedback(board, line) }];
}

function undo(history: History): History | undefined {
  const last = history.at(-1);
  if (!last) return warn('There is no answer to take back yet.');
  console.log(`Took back your ${showFeedback(last)} at turn ${history.length}.`);
  return history.slice(0, -1);
}

function mend(board: Board, history: History, [turn, ...marks]: string[]): History | undefined {
  const index = Number(turn) - 1;
  if (!history[index] || marks.length === 0) {
    return warn('Name a turn that you have answered, then its right feedback: mend 1 ox');
  }
  const feedback = parseFeedback(board, marks.join(' '));
  console.log(`Turn ${turn} is now ${showFeedback(feedback)}.`);
  return history.with(index, { ...history[index], ...feedback });
}

/** A mended turn may turn out to have won the game. */
function endAtWin(board: Board, history: History): History {
  const win = history.findIndex((turn) => isAllBlack(board, turn));
  return win < 0 ? history : history.slice(0, win + 1);
}

function showRules(board: Board): void {
  console.log(`Think of a code: ${describeCodes(board)}.
Answer with an o for each right color and place, an x for each right color only,
or - for none. Counts work too: 2,1 is oox. Or type undo, help or quit.`);
}
