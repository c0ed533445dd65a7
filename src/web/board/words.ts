import { type Code, SYMBOLS } from '../../core/code.js';
import type { Feedback } from '../../core/feedback.js';
import type { Turn } from '../../core/history.js';
import { COLOR_NAMES } from '../../core/notation.js';
import { counted } from '../../core/words.js';
import type { Draft } from './draft.js';

/** The colours of a player's own set, in the order of their symbols. Without them, the page's own are meant. */
export type ColorNames = readonly string[] | undefined;

export function nameColor(symbol: string, names: ColorNames = COLOR_NAMES): string {
  return names[SYMBOLS.indexOf(symbol)];
}

export function describeColor(symbol: string, names?: ColorNames): string {
  return `${symbol} ${nameColor(symbol, names)}`;
}

/** With spaces, or a screen reader says "one thousand one hundred and twenty-two". Real pegs have only colours. */
export function spell(code: Code, names?: ColorNames): string {
  return [...code].map((symbol) => (names ? nameColor(symbol, names) : symbol)).join(' ');
}

export function describeFeedback({ black, white }: Feedback): string {
  return `${black} black, ${white} white`;
}

export function describeTurn(turn: Turn, number: number): string {
  return `Guess ${number}, ${spell(turn.guess)}: ${describeFeedback(turn)}.`;
}

export function describeHole({ pegs, held }: Draft, hole: number, names?: ColorNames): string {
  const peg = pegs[hole];
  return `Peg ${hole + 1}: ${peg ? describeColor(peg, names) : 'empty'}${held.includes(hole) ? ', held' : ''}`;
}

export function countGuesses(count: number): string {
  return counted(count, 'guess', 'guesses');
}

export function describeCodesLeft(candidates: number | null): string {
  return candidates === null ? 'Countless codes left' : `${counted(candidates, 'code')} left`;
}

/** People take a probe for a bug unless they are told. */
export function describeAim({
  consistent,
  candidates,
}: {
  consistent: boolean;
  candidates: number | null;
}): string {
  if (!consistent) return 'This guess is a probe: it cannot be the secret, but it narrows the field.';
  return candidates === 1 ? 'This is the only code that fits.' : 'This guess could be the secret.';
}

/** "row 2", or "row 1, 2 or 4". */
export function listRowChoices(rows: number[]): string {
  return `row ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(rows.map(String))}`;
}

/** "row 2", or "rows 1, 2 and 4". */
export function listRows(rows: number[]): string {
  return `${rows.length === 1 ? 'row' : 'rows'} ${listAll(rows.map(String))}`;
}

export function listAll(items: string[]): string {
  return new Intl.ListFormat('en-GB').format(items);
}

export function percent(share: number): string {
  return share.toLocaleString('en', { style: 'percent', maximumFractionDigits: 1 });
}
