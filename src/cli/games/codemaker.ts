import type { Board } from '../../core/board.js';
import type { Code } from '../../core/code.js';
import { isAllBlack } from '../../core/feedback.js';
import { type History, playTurn, turnsRulingOut } from '../../core/history.js';
import { parseCode } from '../../core/parse-code.js';
import { parseFeedback } from '../../core/parse-feedback.js';
import { counted } from '../../core/words.js';
import { explainPegs, showCode, showFeedback, showTurns } from '../pegs.js';
import { style } from '../style.js';
import { Refused, type Schemas } from './api.js';
import type { Session } from './session.js';
import { describeAdvice, describeCodes, explainMistake, listOf, warn } from './wording.js';

type Contradiction = Schemas['ContradictoryFeedbackProblem'];

export type SolverRules = Board &
  Pick<Schemas['NextGuessRequest'], 'strategy' | 'consistentOnly' | 'opening' | 'seed'>;

const WORDS = 'undo, mend TURN FEEDBACK, secret CODE, board or quit';

/** The person keeps the secret, and answers the solver's guesses until it wins or they leave. */
export async function keepCode(session: Session, rules: SolverRules): Promise<void> {
  showRules(rules);
  let history: History | undefined = [];
  while (history) {
    const reply = await consult(session, rules, history);
    if ('suspects' in reply) {
      showContradiction(history, reply);
      history = await askForChange(session, rules, history);
    } else if (reply.status === 'solved') {
      const guesses = counted(reply.turn, 'guess', 'guesses');
      return console.log(`\n${style.green('Solved')} in ${guesses}: your code is ${showCode(reply.guess)}.`);
    } else {
      console.log(
        `\nGuess ${reply.turn}: ${showCode(reply.guess)}  ${style.dim(`(${describeAdvice(reply)})`)}`,
      );
      history = await askForChange(session, rules, history, reply.guess);
    }
  }
}

async function consult(
  { api }: Session,
  rules: SolverRules,
  history: History,
): Promise<Schemas['Advice'] | Contradiction> {
  try {
    return await api.nextGuess({ ...rules, history: [...history] });
  } catch (error) {
    if (error instanceof Refused && error.problem.type === '/problems/contradictory-feedback')
      return error.problem;
    throw error;
  }
}

/** Asks until the history changes. `guess` is the one that awaits an answer; a contradiction has none. */
async function askForChange(
  { dialogue }: Session,
  board: Board,
  history: History,
  guess?: Code,
): Promise<History | undefined> {
  for (;;) {
    const line = await dialogue.ask(guess ? 'Your answer: ' : 'Mend, undo, or your code: ');
    if (line === undefined) return undefined;
    try {
      const changed = obey(board, history, line, guess);
      if (changed) return endAtWin(board, changed);
    } catch (error) {
      explainMistake(error, line, WORDS);
    }
  }
}

/** Gives the new history, or nothing if the line leaves it as it was. */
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
  if (guess === undefined) return line === '' ? undefined : correct(history, parseCode(board, line));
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

/** Shows each turn that the person misjudged, and why. The solver is sent the mended turns, never the secret. */
function correct(history: History, secret: Code): History | undefined {
  const slips = turnsRulingOut(secret, history);
  if (slips.length === 0) {
    console.log(`Every answer so far is right for ${showCode(secret)}.`);
    return undefined;
  }
  const corrected = history.map(({ guess }) => playTurn(secret, guess));
  for (const turn of slips) {
    const [given, right] = [history[turn - 1], corrected[turn - 1]];
    console.log(
      `\nTurn ${turn}: against ${showCode(secret)}, ${showCode(given.guess)} earns ${showFeedback(right)}, not ${showFeedback(given)}.`,
    );
    console.log(explainPegs(secret, given.guess));
  }
  console.log('\nI have mended that, and play on from your answers alone.');
  return corrected;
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

function showContradiction(history: History, { suspects, suspectsComplete }: Contradiction): void {
  const rows = showTurns(history);
  const longest = Math.max(...history.map((turn) => showFeedback(turn).length));
  for (const { turn, feedback } of suspects) {
    const gap = ' '.repeat(longest - showFeedback(history[turn - 1]).length);
    const mends = listOf(
      feedback.map((marks) => marks || '-'),
      'or',
    );
    rows[turn - 1] += `${gap}  ${style.yellow(`<- could have been ${mends}`)}`;
  }
  console.log(`\n${style.yellow('No code fits all of your answers.')}\n${rows.join('\n')}`);

  const turns = listOf(
    suspects.map(({ turn }) => turn),
    'or',
  );
  const doubt = suspectsComplete ? '' : ' This board is too large to try every turn.';
  if (suspects.length > 0) console.log(`If only one answer is a slip, suspect turn ${turns}.${doubt}`);
  else console.log(suspectsComplete ? 'More than one answer is a slip.' : doubt.trim());
  const { turn = 1, feedback = [] } = suspects[0] ?? {};
  console.log(
    `Type your code and I will show you the slip. Or mend a turn (mend ${turn} ${feedback[0] || '-'}), or undo.`,
  );
}
