import type { Code } from '../../core/code.js';
import { type Branch, playBranch, playOneTurn, searchOf } from './branch.js';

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

/** The optimal total of a branch. */
export function solve(branch: Branch): number {
  const { state, search } = searchOf(branch);
  return search.solve(state)?.cost ?? Infinity;
}

export function tryGuess({ branch, guess, limit }: { branch: Branch; guess: number; limit: number }): void {
  const { state, search } = searchOf(branch);
  search.costAfter(state, guess, Infinity, limit);
}
