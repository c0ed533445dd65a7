import { codeAt, countCodes, makeFeedback, nextGuess, score } from '../../src/index.js';
import { seededRandom } from '../../src/solver/random.js';

export const board = (pegs, colors, repeats = true) => ({ pegs, colors, repeats });

export const turnOf = (secret, guess) => ({ guess, feedback: makeFeedback(score(secret, guess)) });

export function codeDrawer(board, seed) {
  const random = seededRandom(seed);
  return () => codeAt(board, random(countCodes(board)));
}

/** Wrong guesses drawn at random, until `isEnough(history)`. */
export function randomGame(board, seed, isEnough) {
  const draw = codeDrawer(board, seed);
  const secret = draw();
  const history = [];
  while (!isEnough(history)) {
    const guess = draw();
    if (guess !== secret) history.push(turnOf(secret, guess));
  }
  return { secret, history };
}

export function playAgainst(secret, request) {
  const history = [];
  while (history.at(-1)?.guess !== secret)
    history.push(turnOf(secret, nextGuess({ ...request, history }).guess));
  return history;
}

export function refusalOf(work) {
  try {
    work();
  } catch (error) {
    return { ...error.refusal, message: error.message };
  }
  throw new Error('It was not refused.');
}

export const EVERY_BOARD = Array.from({ length: 9 * 11 }, (_, index) => [
  2 + (index % 9),
  2 + Math.floor(index / 9),
])
  .flatMap(([pegs, colors]) => [board(pegs, colors), board(pegs, colors, false)])
  .filter(({ pegs, colors, repeats }) => repeats || colors >= pegs);
