import { parseWholeNumber } from '../core/fields.js';
import { fits, isSolved } from '../core/history.js';
import { type Budget, MILLISECOND } from './budget.js';
import { Sieve } from './kernel/sieve.js';
import { DEFAULT_EXAMPLES, MAX_EXAMPLES } from './limits.js';
import type { Choice } from './play/choice.js';
import { playOut } from './play/play-out.js';
import { playerFor } from './play/player.js';
import type { Situation } from './play/situation.js';
import { parseStyle, type Style } from './play/style.js';
import { possibleStanding, REQUEST_WORK, UNDECIDED, withinBudget } from './standing.js';
import { Tally } from './tally.js';
import type { Advice, Candidates, CandidatesRequest, NextRequest } from './types.js';

/** For playing out a guess whose strategy does not say what to expect of it. */
const FORECAST_WORK = 200 * MILLISECOND;
const PASSES_IN_A_FORECAST = 10;

/** The strategy's next guess after any history. */
export function nextGuess(request: NextRequest): Advice {
  const { board, history = [] } = request;
  const style = parseStyle(board, request);
  const { strategy } = style;
  const advice =
    strategy === 'best' ? UNDECIDED : 'Use the strategy "best", which searches as far as the budget allows.';

  return withinBudget(REQUEST_WORK, board, advice, (budget): Advice => {
    const standing = possibleStanding(board, history, budget);
    const known = { candidates: standing.count, examples: standing.examples(DEFAULT_EXAMPLES) };
    if (isSolved(board, history)) {
      const exact = strategy === 'best' || strategy === 'optimal';
      const won = { status: 'solved', turn: history.length, guess: known.examples[0] } as const;
      return { ...won, strategy, consistent: true, ...known, exact, expectedGuesses: 0, worstCase: 0 };
    }
    const choice = standing.choose(style, budget);
    const { guess, exact, total, worst } = standing.situation
      ? forecast(choice, standing.situation, style, budget)
      : choice;
    return {
      status: 'guessing',
      turn: history.length + 1,
      guess,
      strategy,
      consistent: fits(guess, history),
      ...known,
      exact,
      expectedGuesses: total === undefined ? null : total / standing.size,
      worstCase: worst ?? null,
    };
  });
}

/** The codes that still fit a history, with no search for a guess. */
export function findCandidates(request: CandidatesRequest): Candidates {
  const { board, history = [] } = request;
  const limit = parseWholeNumber(request.limit ?? DEFAULT_EXAMPLES, 'limit', 0, MAX_EXAMPLES);
  const standing = withinBudget(REQUEST_WORK, board, UNDECIDED, (budget) =>
    possibleStanding(board, history, budget),
  );
  return { candidates: standing.count, examples: standing.examples(limit) };
}

/** Fills in a choice's figures by playing it out, where that is cheap. */
function forecast(choice: Choice, situation: Situation, style: Style, budget: Budget): Choice {
  const { table, set, history } = situation;
  // `best` has already looked as far ahead as it can, unless its guess was given to it.
  const hasSearched = style.strategy === 'best' && (history.length > 0 || style.opening === undefined);
  if (choice.total !== undefined || hasSearched) return choice;
  const played = budget.share(FORECAST_WORK).attempt((share) => {
    share.expect(new Sieve(table, style.consistentOnly, share).passWork(set.length) * PASSES_IN_A_FORECAST);
    const tally = new Tally();
    playOut(playerFor(table, style, share), situation, (secret, turn) =>
      tally.add(secret, turn - history.length),
    );
    return tally.evaluation();
  });
  return { ...choice, total: played?.totalGuesses, worst: played?.worstCase };
}
