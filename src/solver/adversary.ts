import { describeBoard } from '../core/board.js';
import { tooLarge } from '../core/error.js';
import { counted } from '../core/words.js';
import { Budget } from './budget.js';
import { contradiction } from './contradiction.js';
import { MAX_ADVERSARIAL_CODES } from './limits.js';
import { isListed, outcomesOf, situationAfter } from './play/situation.js';
import type { AdversaryAnswer, AdversaryRequest } from './types.js';

/** The codemaker that never lies and never commits: it answers so as to keep the most codes alive. */
export function evade(request: AdversaryRequest): AdversaryAnswer {
  const { board, history = [] } = request;
  if (!isListed(board)) {
    throw tooLarge(
      `The adversary plays boards of up to ${counted(MAX_ADVERSARIAL_CODES, 'code')}, and ${describeBoard(board)} has more.`,
    );
  }
  const situation = situationAfter(board, history);
  if (situation.set.length === 0) throw contradiction(board, history, new Budget());
  const outcomes = request.guess === undefined ? [] : outcomesOf(situation, request.guess);
  // The sort is stable, so ties stay with the fewest blacks, then whites. All black is left for when nothing else is.
  const [{ set } = situation] = outcomes.sort((a, b) => b.set.length - a.set.length);
  return { secret: situation.table.codeAt(set[0]) };
}
