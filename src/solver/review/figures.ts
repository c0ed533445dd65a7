import type { Board } from '../../core/board.js';
import type { Code } from '../../core/code.js';
import { isAllBlack, isSameFeedback, makeFeedback } from '../../core/feedback.js';
import type { Turn } from '../../core/history.js';
import { score } from '../../core/score.js';
import { type Book, bookFor, lookUp } from '../books/book.js';
import type { Budget } from '../budget.js';
import { Sieve } from '../kernel/sieve.js';
import { typicalGuesses } from '../measures/estimate.js';
import { PASSES_IN_A_PROOF } from '../play/best.js';
import { type Choice, choiceOf } from '../play/choice.js';
import { solveWithin } from '../play/proven-best.js';
import { outcomesOf, type Situation } from '../play/situation.js';
import { parseStyle } from '../play/style.js';
import { ExactSearch } from '../search/exact.js';
import type { Standing } from '../standing.js';

/** What one turn was worth. All are guesses on average. */
export interface Figures {
  readonly bestGuess: Code;
  /** From this turn on, with the best guess. */
  readonly best: number;
  /** From this turn on, with the guess played and the best ones after it. */
  readonly played: number;
  /** `played` − `best`, worked out before dividing, so that a wasted turn is exactly 1. */
  readonly loss: number;
  /** After the feedback that came. */
  readonly left: number;
}

/** Proves the figures of the turns of one game, sharing what it learns among them. */
export class Prover {
  readonly #sieve: Sieve;
  readonly #book: Book | undefined;
  readonly #search: ExactSearch;

  constructor({ table }: Situation, budget: Budget) {
    this.#sieve = new Sieve(table, false, budget);
    this.#book = bookFor(table.board, parseStyle(table.board, { strategy: 'optimal' }));
    this.#search = new ExactSearch(this.#sieve);
  }

  /** A proof takes many passes over the candidates, and one pass cannot be cut short. */
  isWorthTrying({ set, history }: Situation, work: number): boolean {
    return (
      lookUp(this.#book, history) !== undefined ||
      this.#sieve.passWork(set.length) * PASSES_IN_A_PROOF <= work
    );
  }

  #solve(situation: Situation): Required<Choice> {
    const stored = lookUp(this.#book, situation.history);
    const choice = stored ?? choiceOf(situation.table, solveWithin(this.#search, situation, Infinity), true);
    return choice as Required<Choice>;
  }

  figures(situation: Situation, turn: Turn): Figures {
    const { set, history } = situation;
    const best = this.#solve(situation);
    let total = set.length;
    let left = 0;
    for (const outcome of outcomesOf(situation, turn.guess)) {
      const cost = this.#solve(outcome).total;
      total += cost;
      if (isSameFeedback(outcome.history[history.length], turn)) left = cost / outcome.set.length;
    }
    const loss = (total - best.total) / set.length;
    const bestGuess = loss === 0 ? turn.guess : best.guess;
    return { bestGuess, best: best.total / set.length, played: total / set.length, loss, left };
  }
}

/** Candidates enough to show how a guess splits them. */
const SAMPLE_SIZE = 4000;

/** Judges the guess played against the hint, each by the sizes of its parts alone. */
export function estimateFigures(
  board: Board,
  before: Standing,
  after: Standing,
  turn: Turn,
  hint: Code,
): Figures {
  const sample = before.sample(SAMPLE_SIZE);
  const expect = (guess: Code): number => {
    const sizes = new Map<string, number>();
    for (const secret of sample) {
      const feedback = makeFeedback(score(secret, guess));
      if (secret !== guess) sizes.set(feedback, (sizes.get(feedback) ?? 0) + 1);
    }
    const shares = [...sizes.values()].map((size) => size / sample.length);
    return shares.reduce(
      (sum, share) => sum + share * typicalGuesses(board, Math.max(1, share * before.size)),
      1,
    );
  };
  const played = expect(turn.guess);
  const hinted = expect(hint);
  return {
    bestGuess: played <= hinted ? turn.guess : hint,
    best: Math.min(played, hinted),
    played,
    loss: Math.max(0, played - hinted),
    left: isAllBlack(board, turn) ? 0 : typicalGuesses(board, after.size),
  };
}
