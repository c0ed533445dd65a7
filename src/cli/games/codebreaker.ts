import { refuseRuledOut } from '../../core/history.js';
import type { Notation } from '../../core/notation.js';
import { parseGuess } from '../../core/parse-code.js';
import { counted } from '../../core/words.js';
import { showCode, showFeedback, showTurns } from '../pegs.js';
import { style, wrap } from '../style.js';
import { type Api, Refused, type Schemas } from './api.js';
import { showReview } from './review.js';
import type { Session } from './session.js';
import { describeAdvice, describeCodes, explainMistake, warn } from './wording.js';

type Game = Schemas['Game'];

/** What is asked of a game in play, alone or in a match. */
export type Moves = Pick<Api, 'guess' | 'hint' | 'resign' | 'review'>;

const WORDS = 'hint, resign or quit';

/** The person breaks the code. Gives true once the game is over, and false if they leave before that. */
export async function breakCode(session: Session, notation: Notation, start: Game): Promise<boolean> {
  let game = start;
  showRules(notation, game);
  if (game.guesses.length > 0) showBoard(session, notation, game, 0);
  while (game.status === 'playing') {
    const turns = game.guesses.length;
    const line = await session.dialogue.ask(`\nGuess ${turns + 1}: `);
    if (line === undefined) return false;
    try {
      await obey(session, notation, game, line);
    } catch (error) {
      if (error instanceof Refused && error.problem.type !== '/problems/not-found') warn(error.message);
      else explainMistake(error, line, WORDS);
    }
    // The server's word counts: the same game may be open elsewhere.
    game = await session.api.getGame(game.id);
    if (game.guesses.length > turns) showBoard(session, notation, game, turns);
  }
  console.log(`\n${describeEnd(notation, game)}`);
  if (game.guesses.length > 0) await review(session, notation, game);
  return true;
}

export async function obey(
  { api }: { api: Moves },
  notation: Notation,
  game: Game,
  line: string,
): Promise<void> {
  const word = line.toLowerCase();
  if (word === '') return;
  if (word === 'help' || word === '?') return showRules(notation, game);
  if (word === 'resign') return void (await api.resign(game.id));
  if (word === 'hint') return console.log(`Try ${describeAdvice(notation, await api.hint(game.id))}`);
  const guess = parseGuess(notation, line);
  // The server would refuse it too, but not in the player's palette.
  if (game.consistentOnly) refuseRuledOut(notation, guess, game.guesses);
  await api.guess(game.id, guess, game.guesses.length + 1);
}

function showRules(notation: Notation, game: Game): void {
  const which = game.date ? `the code of ${game.date}` : 'my code';
  const guesses = counted(game.maxGuesses, 'guess', 'guesses');
  const [black, white] = notation.marks ?? 'ox';
  console.log(
    wrap(`Break ${which} in ${guesses}: ${describeCodes(notation)}.
${black} = right color and place, ${white} = right color only. Or type ${WORDS}.`),
  );
  if (game.consistentOnly) console.log('Hard mode: every guess must fit the feedback so far.');
}

/** A person sees the whole board again. A pipe gets each row once. */
function showBoard({ dialogue }: Session, notation: Notation, game: Game, rowsShown: number): void {
  const rows = showTurns(notation, game.guesses).slice(dialogue.isLive ? 0 : rowsShown);
  const last = game.guesses[game.guesses.length - 1];
  const gap = ' '.repeat(Math.max(0, game.pegs - showFeedback(notation, last).length) + 3);
  const left =
    game.status === 'playing' ? gap + style.dim(`${counted(game.guessesLeft, 'guess', 'guesses')} left`) : '';
  console.log(rows.join('\n') + left);
}

function describeEnd(notation: Notation, { status, secret = '', guesses, hintsUsed }: Game): string {
  const reveal = `The secret was ${showCode(notation, secret)}.`;
  if (status === 'resigned') return `You resigned. ${reveal}`;
  if (status === 'lost') return `${style.red('You lost:')} no guesses are left. ${reveal}`;
  const help = hintsUsed > 0 ? `, with ${counted(hintsUsed, 'hint')}` : '';
  return `${style.green('You won')} in ${counted(guesses.length, 'guess', 'guesses')}${help}. ${reveal}`;
}

export async function review({ api }: { api: Moves }, notation: Notation, game: Game): Promise<void> {
  try {
    console.log(`\n${showReview(notation, await api.review(game.id))}`);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    console.log(`There is no review. ${error.message}`);
  }
}
