import type { Code } from '../../core/code.js';
import { Budget } from '../budget.js';
import { Sieve } from '../kernel/sieve.js';
import { situationAfter } from '../play/situation.js';
import { ExactSearch } from '../search/exact.js';
import { type Branch, playBranch, playOneTurn } from './branch.js';

export interface Played {
  readonly found: [secret: Code, guesses: number][];
  /** What is still to be played. */
  readonly branches: Branch[];
}

/** Plays a small branch to its end, and splits a large one for other threads to share. */
export function play({ branch, largest }: { branch: Branch; largest: number }): Played {
  const found: Played['found'] = [];
  const onFound = (secret: Code, guesses: number): void => void found.push([secret, guesses]);
  if (branch.size > largest) return { found, branches: playOneTurn(branch, onFound) };
  playBranch(branch, onFound);
  return { found, branches: [] };
}

/** The optimal total of a branch, or `limit` if it is no lower than that. */
export function prove({ branch, limit }: { branch: Branch; limit: number }): number {
  const { table, set, symmetry } = situationAfter(branch.board, branch.history);
  const search = new ExactSearch(new Sieve(table, branch.style.consistentOnly, new Budget()));
  return search.solve(set, symmetry, Infinity, limit)?.total ?? limit;
}
