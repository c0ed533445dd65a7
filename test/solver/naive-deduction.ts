// A second opinion on deductions: lists of codes and plain loops, and nothing from the source.

import { expect } from 'vitest';
import { naiveCodes, naiveScore } from '../naive.js';

const count = (code, color) => code.split(color).length - 1;

export function holds(code, { kind, color, position, min, max }) {
  if (kind === 'count') return min <= count(code, color) && count(code, color) <= max;
  return kind === 'at' ? code[position - 1] === color : code[position - 1] !== color;
}

export const fitting = (codes, turns) =>
  codes.filter((code) => turns.every(({ guess, feedback }) => naiveScore(code, guess) === feedback));

const obeying = (codes, facts) => codes.filter((code) => facts.every((fact) => holds(code, fact)));

function knownOf({ pegs, colors }, codes) {
  return [...'1234567890AB'.slice(0, colors)].map((color) => {
    const counts = [...new Set(codes.map((code) => count(code, color)))];
    const positions = Array.from({ length: pegs }, (_, peg) => peg + 1).filter((position) =>
      codes.some((code) => code[position - 1] === color),
    );
    return { color, min: Math.min(...counts), max: Math.max(...counts), positions };
  });
}

/** What is left of the codes once every fact that these turns force is known. */
function narrowed(board, codes, turns) {
  const known = knownOf(board, fitting(codes, turns));
  return codes.filter((code) =>
    known.every(
      ({ color, min, max, positions }) =>
        holds(code, { kind: 'count', color, min, max }) &&
        [...code].every((peg, index) => peg !== color || positions.includes(index + 1)),
    ),
  );
}

function subsets(items, size) {
  if (size === 0) return [[]];
  return items.flatMap((item, index) =>
    subsets(items.slice(index + 1), size - 1).map((rest) => [item, ...rest]),
  );
}

/** The fewest turns that tell anything, and the fewest codes that so many can leave. */
function nextStep(board, codes, history) {
  for (const size of [1, 2, 3, history.length]) {
    const left = subsets(history, size).map((turns) => narrowed(board, codes, turns));
    const [fewest = codes] = left.sort((a, b) => a.length - b.length);
    if (fewest.length < codes.length) return { size, fewest };
  }
  return undefined;
}

export function naiveDepth(board, history) {
  let depth = 0;
  for (
    let step = nextStep(board, naiveCodes(board), history);
    step;
    step = nextStep(board, step.fewest, history)
  )
    depth = Math.max(depth, step.size);
  return depth;
}

export function checkDeductions(board, history, { candidates, depth, steps }) {
  const all = naiveCodes(board);
  let codes = all;
  for (const { turns, facts, given, known, text } of steps) {
    const cited = turns.map((turn) => history[turn - 1]);
    const left = obeying(codes, facts);
    expect(left, 'the facts follow, and are all that does').toEqual(narrowed(board, codes, cited));
    const best = nextStep(board, codes, history);
    expect([turns.length, left.length], 'the fewest turns, and the most telling').toEqual([
      best.size,
      best.fewest.length,
    ]);
    for (const fact of facts) {
      const others = facts.filter((other) => other !== fact);
      expect(obeying(codes, others).length, 'no fact is implied').toBeGreaterThan(left.length);
    }
    expect(obeying(codes, given), 'what is given was known').toEqual(codes);
    const placings = facts.filter(({ kind, max }) => kind !== 'count' || max === 0);
    const fromGiven = fitting(obeying(all, given), cited);
    expect(obeying(fromGiven, placings), 'what is given is enough').toEqual(fromGiven);
    expect(known).toEqual(knownOf(board, left));
    expect(text).toMatch(/^([A-Z][\w ,]+\.)( [A-Z][\w ,]+\.)?$/);
    expect(text).not.toMatch(/undefined|NaN| {2}| [,.]/);
    codes = left;
  }
  expect(narrowed(board, codes, history), 'nothing is missing').toEqual(codes);
  const answers = fitting(all, history);
  if (answers.length === 1) expect(codes).toEqual(answers);
  expect([candidates, depth]).toEqual([
    answers.length,
    Math.max(0, ...steps.map(({ turns }) => turns.length)),
  ]);
}

export function checkPuzzle(board, level, { clues, secret }) {
  const all = naiveCodes(board);
  expect(fitting(all, clues)).toEqual([secret]);
  expect(clues.map(({ guess }) => guess)).not.toContain(secret);
  for (const index of clues.keys()) expect(fitting(all, clues.toSpliced(index, 1)).length).toBeGreaterThan(1);
  expect(['easy', 'medium'][naiveDepth(board, clues) - 1] ?? 'hard').toBe(level);
}
