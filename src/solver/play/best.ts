import { type Budget, MILLISECOND } from '../budget.js';
import { Sieve } from '../kernel/sieve.js';
import { HEURISTICS } from '../measures/heuristics.js';
import { thinned } from '../random.js';
import { Lookahead } from '../search/lookahead.js';
import type { Plan } from '../search/plan.js';
import type { Choice } from './choice.js';
import { searchBest, type WorstCase } from './proven-best.js';
import type { Situation } from './situation.js';

/** Up to the size of Bulls and Cows most positions can be proven, which is worth a longer wait. */
const MOST_CODES_WORTH_WAITING_FOR = 5040;
const LONG_PROOF = 500 * MILLISECOND;
const SHORT_PROOF = 100 * MILLISECOND;

const LOOKAHEAD = 150 * MILLISECOND;
/** Playing out even one guess takes about this many passes. */
const PASSES_IN_A_PLAYOUT = 3;
const WIDEST = 64;
/** The guess to be played matters most, so this many times more are tried for it than for later ones. */
const TRIES = 6;

/** The strongest guess that fits the budget: proven, else looked ahead, else rated on a sample. */
export function chooseBest(
  situation: Situation,
  worstCase: WorstCase,
  consistentOnly: boolean,
  budget: Budget,
): Choice {
  const sieve = new Sieve(situation.table, consistentOnly, budget);
  return (
    prove(situation, worstCase, sieve) ??
    lookAhead(situation, sieve) ?? { guess: situation.table.codeAt(glance(situation, sieve)), exact: false }
  );
}

export function prove(situation: Situation, worstCase: WorstCase, sieve: Sieve): Choice | undefined {
  const { table } = situation;
  const work = table.isWhole && table.size <= MOST_CODES_WORTH_WAITING_FOR ? LONG_PROOF : SHORT_PROOF;
  return searchBest(situation, worstCase, sieve.consistentOnly, sieve.budget.share(work));
}

function lookAhead({ table, set, symmetry }: Situation, sieve: Sieve): Choice | undefined {
  if (sieve.passWork(set.length) * PASSES_IN_A_PLAYOUT > LOOKAHEAD) return undefined;
  let best: Plan | undefined;
  sieve.budget.share(LOOKAHEAD).attempt((budget) => {
    const shared = new Sieve(table, sieve.consistentOnly, budget);
    for (let width = 1; width <= WIDEST; width *= 4) {
      const lookahead = new Lookahead(shared, width);
      for (const plan of lookahead.improvements(set, symmetry, TRIES * width, Infinity, best?.total))
        best = plan;
    }
  });
  // Later turns search again, and may trade a longer worst case for a lower total: so none is promised.
  return best && { guess: table.codeAt(best.guess), exact: false, total: best.total };
}

/** The most informative guess on as large a sample as the budget allows. */
function glance({ set, symmetry }: Situation, sieve: Sieve): number {
  const sample = thinned(set, LOOKAHEAD / sieve.passWork(set.length));
  return sieve.shortlist(sample, symmetry.unplayed, HEURISTICS.entropy, 1)[0].guess;
}
