import { MastermindError } from '../../core/error.js';
import { describeColors, type Notation } from '../../core/notation.js';
import { counted } from '../../core/words.js';
import { showCode } from '../pegs.js';
import { style, wrap } from '../style.js';
import type { Schemas } from './api.js';

export function describeCodes(notation: Notation): string {
  const rule = notation.repeatsInGuesses ? 'repeats in guesses only' : 'no repeats';
  return `${notation.pegs} pegs from ${describeColors(notation)}, ${notation.repeats ? 'repeats allowed' : rule}`;
}

/** The solver's guess, and where it stands. People take a probe for a bug unless they are told. */
export function describeAdvice(
  notation: Notation,
  { guess, candidates, consistent, winChance }: Schemas['Advice'],
  rowsLeft?: number,
): string {
  const facts = [
    candidates === null ? 'too many codes left to count' : `${counted(candidates, 'code')} left`,
    ...(rowsLeft === undefined ? [] : [`${counted(rowsLeft, 'row')} left`]),
    ...(typeof winChance === 'number' && winChance < 1 ? [`${showChance(winChance)} to win`] : []),
  ];
  const probe = consistent
    ? ''
    : '\nThat is a probe: it cannot be the secret, but it tells the codes left apart.';
  return `${showCode(notation, guess)}  ${style.dim(`(${facts.join(', ')})${probe}`)}`;
}

/** Never rounded to 0% or 100%, which would read as certain. */
export function showChance(chance: number): string {
  if (chance > 0 && chance < 0.01) return '<1%';
  return `${chance < 1 ? Math.min(99, Math.round(chance * 100)) : 100}%`;
}

export function warn(message: string): undefined {
  console.log(style.yellow(wrap(message)));
}

/** Says why a line is no code or feedback, so that it can be asked for again. Other errors go on their way. */
export function explainMistake(error: unknown, line: string, words: string): void {
  if (!(error instanceof MastermindError)) throw error;
  warn(error.message);
  const looksLikeWord = /[^\P{L}abowx]/iu.test(line);
  if (looksLikeWord && error.refusal.kind !== 'ruled-out') console.log(wrap(`You can also type ${words}.`));
}

/** "a", "a or b", "a, b or c". */
export function anyOf(items: readonly (string | number)[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} or ${items.at(-1)}`;
}
