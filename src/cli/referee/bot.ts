import type { Board } from '../../core/board.js';
import type { Code } from '../../core/code.js';
import { MastermindError } from '../../core/error.js';
import { type History, isSolved, MAX_TURNS, playTurn, type Turn } from '../../core/history.js';
import { parseCode } from '../../core/parse-code.js';
import { counted, quote } from '../../core/words.js';
import { Tally } from '../../solver/tally.js';
import type { Evaluation } from '../../solver/types.js';
import { Failure } from '../failure.js';
import { showFeedback, showTurns } from '../pegs.js';
import type { OnProgress } from '../progress.js';
import { Contestant } from './contestant.js';
import { describeFault, Fault } from './fault.js';

/** A stray blank line is forgiven; more than this in a row is a flood. */
const MOST_BLANK_LINES = 10;

const ONLY_GUESSES =
  'Every line on standard output is read as a guess: print anything else to standard error.';

export interface Match {
  board: Board;
  secrets: Code[];
  /** Seconds allowed for each guess. */
  timeout: number;
}

/** Plays one process against every secret. If the bot goes wrong, throws a `Failure` with the full report. */
export async function refereeBot(
  command: string,
  { board, secrets, timeout }: Match,
  onProgress?: OnProgress,
): Promise<Evaluation> {
  const bot = new Contestant(command, {
    timeout,
    whyItLeft: 'one process plays every game. After the all-black line, read the next "new" line.',
  });
  const tally = new Tally();
  let finished = 0;
  let turns: Turn[] = [];
  try {
    for (const secret of secrets) {
      turns = [];
      bot.send(`new ${board.pegs} ${board.colors} ${board.repeats ? 'repeats' : 'no-repeats'}`);
      while (!isSolved(board, turns)) {
        if (turns.length === MAX_TURNS) throw neverFinishing(turns);
        const turn = playTurn(secret, await readGuess(bot, board));
        turns.push(turn);
        bot.send(showFeedback(turn));
      }
      tally.add(secret, turns.length);
      finished++;
      onProgress?.(finished, secrets.length);
    }
    // Every game is won, so how it takes its leave no longer matters.
    await bot.finish().catch(() => {});
    return tally.evaluation();
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const situation = [
      `Game ${finished + 1}, secret ${secrets[finished]}, after ${counted(turns.length, 'guess', 'guesses')}${turns.length > 0 ? ':' : '.'}`,
      ...abridge(showTurns(turns)),
    ];
    throw new Failure(describeFault(error, situation, bot.errorOutput));
  } finally {
    bot.stop();
  }
}

async function readGuess(bot: Contestant, board: Board): Promise<Code> {
  for (let blanks = 0; blanks <= MOST_BLANK_LINES; ) {
    const lines = await bot.read();
    const [line, extra] = lines.filter((text) => text.trim() !== '');
    blanks += lines.length;
    if (line === undefined) continue;
    if (extra === undefined) return parseGuess(board, line);
    throw new Fault(
      `flooded its output: ${quote(line)}, then ${quote(extra)}, where one guess was due`,
      `it prints without waiting for the feedback, or prints more than its guess. ${ONLY_GUESSES}`,
    );
  }
  throw new Fault('flooded its output with blank lines', 'a loop that prints without reading.');
}

function parseGuess(board: Board, line: string): Code {
  try {
    return parseCode(board, line);
  } catch (error) {
    if (!(error instanceof MastermindError)) throw error;
    const advice = /[c-z]/i.test(line) ? ONLY_GUESSES : error.message;
    throw new Fault(`printed an illegal guess, ${quote(line.trim())}`, advice);
  }
}

function neverFinishing(turns: History): Fault {
  const repeated = turns.find(({ guess }, turn) => turns.slice(0, turn).some((past) => past.guess === guess));
  return new Fault(
    `had not found the secret after ${MAX_TURNS} guesses`,
    repeated
      ? `it played ${repeated.guess} more than once, so it ignores the feedback or scores wrongly. Try mastermind check-scorer.`
      : 'it learns too little from the feedback. Guess only codes that fit every answer so far.',
  );
}

/** The start and the end of a long game show what fifty rows would. */
function abridge(rows: string[]): string[] {
  return rows.length <= 12 ? rows : [...rows.slice(0, 8), '   …', ...rows.slice(-3)];
}
