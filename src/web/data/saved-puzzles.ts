// How far the player has got with their latest puzzles. A puzzle itself is all in its address.

import type { Board } from '../../core/board.js';
import { type Draft, emptyDraft } from './draft.js';
import { type Change, localStore } from './store.js';

export interface PuzzleProgress {
  readonly address: string;
  readonly draft: Draft;
  /** The player's notes: for each position, the colours that they have crossed out. */
  readonly crossed: readonly (readonly string[])[];
  readonly outcome?: 'solved' | 'shown';
}

const KEPT = 30;

/** The one that was last worked on comes first. */
export const savedPuzzles = localStore<PuzzleProgress[]>('puzzles', []);

export function progressIn(saved: PuzzleProgress[], address: string, board: Board): PuzzleProgress {
  const draft = emptyDraft(board);
  return (
    saved.find((one) => one.address === address) ?? { address, draft, crossed: draft.pegs.map(() => []) }
  );
}

export function updatePuzzle(address: string, board: Board, change: Change<PuzzleProgress>): void {
  savedPuzzles.update((saved) =>
    [change(progressIn(saved, address, board)), ...saved.filter((one) => one.address !== address)].slice(
      0,
      KEPT,
    ),
  );
}

/** Crosses a colour out of these positions or, if it is out of them all, back in. */
export function toggleCrosses(progress: PuzzleProgress, color: string, pegs: number[]): PuzzleProgress {
  const isOut = pegs.every((peg) => progress.crossed[peg].includes(color));
  const crossed = progress.crossed.map((colors, peg) =>
    pegs.includes(peg) ? [...colors.filter((other) => other !== color), ...(isOut ? [] : [color])] : colors,
  );
  return { ...progress, crossed };
}
