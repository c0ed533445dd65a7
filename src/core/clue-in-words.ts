// Feedback as puzzles word it: "one number is correct but wrongly placed".

import type { Feedback } from './feedback.js';
import { quote } from './words.js';

const NUMBERS = 'zero one two three four five six seven eight nine ten'.split(' ');

const COUNT = `(?<count>\\d\\d?|${NUMBERS.join('|')}|no|none|nothing)`;
const NOUN = '(?:number|digit|colou?r|peg|letter)s?';
const RIGHT = '(?:right|correct)';
const PLACE = '(?:place|position|spot)s?';
const PLACED = '(?:placed|positioned)';

const IN_PLACE = [
  `(?:well|rightly|correctly|properly|right|correct) ${PLACED}`,
  `${PLACED} (?:well|correctly)`,
  `(?:(?:in|at) )?(?:(?:the|its|their) )?${RIGHT} ${PLACE}`,
  `in (?:(?:its|their) )?${PLACE}`,
].join('|');

const MISPLACED = [
  `(?:wrongly|incorrectly|badly|wrong) ${PLACED}`,
  `${PLACED} (?:wrongly|incorrectly|wrong)`,
  `(?:(?:in|at) )?(?:(?:the|an?) )?(?:wrong|incorrect) ${PLACE}`,
  `not (?:${IN_PLACE})`,
  'misplaced',
].join('|');

/** Every word is followed by a space. */
const CLAUSE = [
  `(?:only )?${COUNT} (?:of (?:the|these|them) )?(?:${RIGHT} )?(?:${NOUN} )?(?:(?:is|are) )?(?:${RIGHT} )?`,
  '(?:(?:and|but) )?(?:(?:both|all|it|they) )?(?:(?:is|are) )?',
  `(?:(?<inPlace>${IN_PLACE}) |(?<misplaced>${MISPLACED}) )?`,
].join('');

const WHOLE_CLAUSE = RegExp(`^${CLAUSE}$`);
const NEXT_CLAUSE = RegExp(`(?<= )(?<!only )(?=(?:only )?${COUNT.replace('?<count>', '?:')} )`);
const ALL_WRONG = RegExp(`^(?:nothing|all (?:(?:the )?${NOUN} )?(?:are )?(?:wrong|incorrect)) $`);
const HAS_VERDICT = /right|correct|wrong|place|position|nothing/;

interface Clause {
  count: number;
  mark?: keyof Feedback;
}

/** Refuses "two are correct", which has no placing, and "none is well placed", which leaves the whites open. */
export function readClue(text: string): Feedback | undefined {
  const clauses = clausesOf(text);
  if (clauses === undefined) return undefined;
  const [first, second] = clauses;
  const isClear = second
    ? first.mark && second.mark && first.mark !== second.mark
    : first.count > 0 === (first.mark !== undefined);
  const countOf = (mark: keyof Feedback): number =>
    clauses.find((clause) => clause.mark === mark)?.count ?? 0;
  return isClear ? { black: countOf('black'), white: countOf('white') } : undefined;
}

/** Why a text that looks like a clue in words cannot be read, as the rest of a sentence about it. */
export function explainClue(text: string): string | undefined {
  if (!HAS_VERDICT.test(text)) return undefined;
  const example = 'Write it like "one is well placed and two are wrongly placed", or "nothing is correct".';
  if (clausesOf(text)) return `does not say how many are well placed and how many wrongly placed. ${example}`;
  const known = `${CLAUSE} colour color a an`.match(/[a-z]+/g) ?? [];
  const unknown = wordsOf(text)
    .match(/\p{L}+/gu)
    ?.find((word) => !known.some((other) => word === other || word === `${other}s`));
  return `${unknown ? `has the unknown word ${quote(unknown)}` : 'is not a clue that can be read'}. ${example}`;
}

function clausesOf(text: string): Clause[] | undefined {
  if (!HAS_VERDICT.test(text)) return undefined;
  const words = wordsOf(text);
  if (ALL_WRONG.test(words)) return [{ count: 0 }];
  const pieces = words.split(NEXT_CLAUSE, 3);
  const clauses = pieces.flatMap((piece, index): Clause | [] => {
    const isJoined = index < pieces.length - 1;
    const found = WHOLE_CLAUSE.exec(isJoined ? piece.replace(/(?:and|but) $/, '') : piece)?.groups;
    if (!found) return [];
    const count = Number(found.count) || Math.max(0, NUMBERS.indexOf(found.count));
    return { count, mark: found.inPlace ? 'black' : found.misplaced ? 'white' : undefined };
  });
  return clauses.length === pieces.length && clauses.length <= 2 ? clauses : undefined;
}

/** The words without their punctuation, each followed by a space. */
function wordsOf(text: string): string {
  return `${text.replaceAll('&', ' and ')} `.replace(/[ ,.!()"“”-]+/g, ' ').trimStart();
}
