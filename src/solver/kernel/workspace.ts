import type { Board } from '../../core/board.js';
import { type Kernel, LANES, loadKernel } from './exports.js';

/** Codes as the kernel takes them: `pegs` colours each, end to end. Only the first `guesses` are ever guessed. */
export interface PackedCodes {
  readonly board: Board;
  readonly colors: Uint8Array;
  readonly size: number;
  readonly guesses: number;
}

/** The kernel with some codes laid out in it, and views of the memory through which it is spoken to. */
export interface Workspace {
  readonly codes: PackedCodes;
  readonly kernel: Kernel;
  readonly candidates: Uint32Array;
  readonly feedback: Uint8Array;
  readonly weights: Float64Array;
  readonly ratings: Float64Array;
  /** One number: the lanes that passed. */
  readonly passed: Uint32Array;
}

let current: Workspace | undefined;

/**
 * The kernel holds one list of codes at a time, which bounds its memory. Laying out another takes a few
 * milliseconds at most, and spoils the last workspace: ask again rather than keep one.
 */
export function workspaceFor(codes: PackedCodes): Workspace {
  if (current?.codes !== codes) current = layOut(codes);
  return current;
}

function layOut(codes: PackedCodes): Workspace {
  const { board, colors, size, guesses } = codes;
  const kernel = loadKernel();
  kernel.layOut(board.pegs, board.colors, board.repeats, size, guesses);
  const weightsAt = kernel.reserve((size + 1) * Float64Array.BYTES_PER_ELEMENT);
  const { buffer } = kernel.memory;
  new Uint8Array(buffer).set(colors, kernel.codesAt.value);
  kernel.fillPlanes(size, guesses);
  const ratings = new Float64Array(buffer, kernel.FOUND.value, LANES);
  return {
    codes,
    kernel,
    candidates: new Uint32Array(buffer, kernel.candidatesAt.value, size),
    feedback: new Uint8Array(buffer, kernel.feedbackAt.value, size),
    weights: new Float64Array(buffer, weightsAt, size + 1),
    ratings,
    passed: new Uint32Array(buffer, ratings.byteOffset + ratings.byteLength, 1),
  };
}
