// A slow search that is easy to believe: every guess is tried, with no symmetry and no kernel.

import { groupBy, naiveCodes, naiveScore } from '../naive.js';

const rowsByBoard = new Map();

/** The feedback of every pair, as a number. */
function feedbackRows(board, codes) {
  if (!rowsByBoard.has(board)) {
    const numbered = (feedback) => 16 * feedback.length + feedback.lastIndexOf('o') + 1;
    rowsByBoard.set(
      board,
      codes.map((guess) => codes.map((secret) => numbered(naiveScore(secret, guess)))),
    );
  }
  return rowsByBoard.get(board);
}

const seen = new Uint16Array(256);

function countDistinct(set, row) {
  let count = 0;
  for (const secret of set) count += Number(seen[row[secret]]++ === 0);
  for (const secret of set) seen[row[secret]] = 0;
  return count;
}

export function naiveSearch(board, consistentOnly = false) {
  const codes = naiveCodes({ ...board, repeats: board.repeats || board.repeatsInGuesses });
  const isSecret = (code) => board.repeats || new Set(code).size === code.length;
  const numberOf = new Map(codes.map((code, number) => [code, number]));
  const rows = feedbackRows(board, codes);
  const partsOf = (set, guess) => {
    const others = set.filter((secret) => secret !== guess);
    return [...groupBy(others, (secret) => rows[guess][secret]).values()];
  };

  const solved = new Map();
  function total(set, depth = Infinity) {
    if (set.length <= 2) return set.length <= depth ? 2 * set.length - 1 : Infinity;
    if (depth <= 1) return Infinity;
    const key = `${depth} ${set}`;
    if (!solved.has(key)) {
      let best = Infinity;
      for (const guess of consistentOnly ? set : [...set, ...codes.keys()]) {
        if (best === 2 * set.length - 1) break;
        // The one shortcut: no part of n codes costs less than 2n − 1.
        if (3 * set.length - countDistinct(set, rows[guess]) - Number(set.includes(guess)) >= best) continue;
        const parts = partsOf(set, guess);
        if (parts[0].length === set.length) continue;
        let sum = parts.reduce((floor, part) => floor + 2 * part.length - 1, set.length);
        for (const part of parts) if (sum < best) sum += total(part, depth - 1) - (2 * part.length - 1);
        best = Math.min(best, sum);
      }
      solved.set(key, best);
    }
    return solved.get(key);
  }

  const won = new Map();
  /** The most secrets that can be found in `left` guesses. */
  function wins(set, left) {
    if (left <= 1 || set.length <= left) return Math.min(left, set.length);
    const key = `${left} ${set}`;
    if (!won.has(key)) {
      let most = 0;
      for (const guess of consistentOnly ? set : [...set, ...codes.keys()])
        if (most < set.length) most = Math.max(most, winsAfter(set, guess, left));
      won.set(key, most);
    }
    return won.get(key);
  }
  function winsAfter(set, guess, left) {
    // With one guess more, each feedback wins once.
    if (left === 2) return countDistinct(set, rows[guess]);
    return partsOf(set, guess).reduce((sum, part) => sum + wins(part, left - 1), Number(set.includes(guess)));
  }

  return {
    total,
    wins,
    winsAfter: (set, guess, left) => winsAfter(set, numberOf.get(guess), left),
    codesOf: (set) => set.map((secret) => codes[secret]),
    fitting: (history) =>
      [...codes.keys()].filter(
        (secret) =>
          isSecret(codes[secret]) &&
          history.every(({ guess, feedback }) => naiveScore(codes[secret], guess) === feedback),
      ),
    totalAfter: (set, guess, depth = Infinity) =>
      partsOf(set, numberOf.get(guess)).reduce((sum, part) => sum + total(part, depth - 1), set.length),
    /** The smallest depth, from `least` up, that finds every secret. */
    depthFor(set, least = 1) {
      let depth = Math.max(1, least);
      while (total(set, depth) === Infinity) depth++;
      return depth;
    },
  };
}
