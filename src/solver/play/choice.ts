import type { Code } from '../../core/code.js';
import type { History } from '../../core/history.js';
import type { CodeTable } from '../kernel/code-table.js';
import { seededRandom } from '../random.js';
import type { Plan } from '../search/plan.js';

/** A strategy's guess, and what it knows of the play from there. */
export interface Choice {
  readonly guess: Code;
  readonly exact: boolean;
  /** Guesses in all, summed over the candidates. */
  readonly total?: number;
  readonly worst?: number;
}

export function choiceOf(table: CodeTable, plan: Plan, exact: boolean): Choice {
  return { guess: table.codeAt(plan.guess), exact, total: plan.total, worst: plan.worst };
}

/** One of `count`, drawn afresh for each history and the same each time that it comes up. */
export function drawFor(seed: number, history: History, count: number): number {
  const text = history.map(({ guess, black, white }) => `${guess}${black}${white}`).join();
  const mixed = [...text].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), seed);
  return seededRandom(mixed)(count);
}
