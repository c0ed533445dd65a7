import { SYMBOLS } from '../../core/code.js';
import { explainSteps } from '../../core/explain-step.js';
import { type Fact, type KnownColor, knownAtFirst } from '../../core/facts.js';
import type { History } from '../../core/history.js';
import { SECOND, withinBudget } from '../budget.js';
import { contradiction } from '../state/from-history.js';
import type { Deductions, Position } from '../types.js';
import { type Bits, both, type Claim, codeBits, type Remaining } from './code-bits.js';
import { infer, withinAll } from './reasoner.js';

const DEDUCTION_WORK = 2 * SECOND;

/** What the feedback forces, a step at a time. */
export function deduce({ board, history = [] }: Position): Deductions {
  const bits = codeBits(board);
  return withinBudget(DEDUCTION_WORK, board, 'Leave out the turns that told least.', (budget) => {
    const all = bits.all(budget);
    const rows = history.map((turn) => bits.fitting(turn, budget));
    const candidates = withinAll(all, rows).size;
    if (candidates === 0) throw contradiction(board, history, budget);

    let known = knownAtFirst(board);
    const earlier: Claim[] = [];
    const steps = Array.from(infer(bits.claims, all, rows), ({ turns, learnt, before }) => {
      const cited = turns.map((turn) => history[turn - 1]);
      known = known.map((color) => withFacts(color, learnt));
      const ruledOut = before.outside(allOf(learnt));
      const facts = fewestToRuleOut(ruledOut, joinBounds(learnt, known), cited);
      // A count has both its bounds, of which only one may be news that needs a reason.
      const stated = learnt.filter((claim) => facts.some(({ fact }) => isPartOf(fact, claim.fact)));
      const news = fewestToRuleOut(ruledOut, stated, cited);
      const exceptions = withinAll(
        all,
        turns.map((turn) => rows[turn - 1]),
      ).outside(allOf(news));
      const needed = fewestToRuleOut(exceptions, earlier, cited);
      const given = joinBounds(
        needed,
        knownAtFirst(board).map((color) => withFacts(color, needed)),
      );
      earlier.push(...learnt);
      return { turns, facts: factsOf(facts, cited), given: factsOf(given, cited), known };
    });
    const depth = Math.max(0, ...steps.map(({ turns }) => turns.length));
    return { candidates, depth, steps: explainSteps(board, history, steps) };
  });
}

function withFacts({ color, min, max, positions }: KnownColor, learnt: Claim[]): KnownColor {
  const facts = learnt.map(({ fact }) => fact).filter((fact) => fact.color === color);
  return {
    color,
    min: Math.max(min, ...facts.map((fact) => fact.min ?? min)),
    max: Math.min(max, ...facts.map((fact) => fact.max ?? max)),
    positions: positions.filter(
      (at) => !facts.some(({ kind, position }) => kind === 'not-at' && position === at),
    ),
  };
}

/** Makes one claim of all the bounds on each colour's count. */
function joinBounds(claims: Claim[], known: KnownColor[]): Claim[] {
  const counts = known.flatMap(({ color, min, max }): Claim[] => {
    const bounds = claims.filter(({ fact }) => fact.kind === 'count' && fact.color === color);
    if (bounds.length === 0) return [];
    return [{ fact: { kind: 'count', color, min, max }, codes: allOf(bounds) }];
  });
  return [...counts, ...claims.filter(({ fact }) => fact.kind !== 'count')];
}

function isPartOf(whole: Fact, part: Fact): boolean {
  return whole.kind === part.kind && whole.color === part.color && whole.position === part.position;
}

function allOf(claims: Claim[]): Bits {
  return claims.map(({ codes }) => codes).reduce(both);
}

/**
 * Leaves out each claim that is not needed to rule the codes out. Which are left depends on which go first:
 * people speak of the pegs in the rows before them, unless other facts say the same far more briefly.
 */
function fewestToRuleOut(codes: Remaining, claims: Claim[], cited: History): Claim[] {
  const isPlayed = ({ color, position }: Fact): boolean =>
    cited.some(({ guess }) => (position ? guess[position - 1] === color : guess.includes(color)));
  const keeping = (worth: (fact: Fact) => number): Claim[] => {
    const ranked = claims.toSorted((a, b) => worth(a.fact) - worth(b.fact));
    const sets = ranked.map((claim) => claim.codes);
    const kept = new Set<Claim>();
    let left = codes;
    for (const [index, claim] of ranked.entries()) {
      if (!left.hasAnyWithinAll(sets.slice(index + 1))) continue;
      kept.add(claim);
      left = left.within(claim.codes);
    }
    return claims.filter((claim) => kept.has(claim));
  };
  const near = keeping((fact) => strengthOf(fact) + (isPlayed(fact) ? 10 : 0));
  const strong = keeping((fact) => strengthOf(fact) + (isPlayed(fact) ? 0.5 : 0));
  return strong.length < near.length - 1 ? strong : near;
}

/** How much a fact means to a person: a limit on repeats least, and a colour ruled out most. */
function strengthOf({ kind, min, max }: Fact): number {
  if (kind !== 'count') return kind === 'at' ? 3 : 1;
  if (max === 0) return 4;
  return min ? 2 : 0;
}

/** In the order in which the rows show their colours. */
function factsOf(claims: Claim[], cited: History): Fact[] {
  const colors = cited.map(({ guess }) => guess).join('') + SYMBOLS;
  return claims.map(({ fact }) => fact).sort((a, b) => colors.indexOf(a.color) - colors.indexOf(b.color));
}
