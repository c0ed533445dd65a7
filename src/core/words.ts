const LONGEST_QUOTE = 40;

/** Repeats someone's input in a message: escaped, and cut short if it is long. */
export function quote(input: unknown): string {
  if (typeof input === 'object' && input !== null) return Array.isArray(input) ? 'a list' : 'an object';
  if (typeof input !== 'string') return String(input);
  return JSON.stringify(input.length > LONGEST_QUOTE ? `${input.slice(0, LONGEST_QUOTE)}…` : input);
}

/** `counted(1, 'peg')` is "1 peg"; `counted(2, 'guess', 'guesses')` is "2 guesses". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}

/** "1, 2 and 3", or "1, 2 or 3". */
export function listed(items: readonly string[], joint: 'and' | 'or' = 'and'): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} ${joint} ${items.at(-1)}` : items.join('');
}

/** A share as "25%". It is never rounded to 0% or 100%, which would read as certain. */
export function percent(share: number, decimals = 0): string {
  const write = (value: number): string =>
    value.toLocaleString('en', { style: 'percent', maximumFractionDigits: decimals });
  const least = 0.01 / 10 ** decimals;
  if (share > 0 && share < least) return `<${write(least)}`;
  return share < 1 && share > 1 - least ? `>${write(1 - least)}` : write(share);
}

/** Folds full-width characters to ASCII and drops the invisible ones that come with pasted text. */
export function tidy(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[\p{Cf}\p{Variation_Selector}]/gu, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .trim();
}

/** What is compared of text whose case is ignored. */
export function fold(text: string): string {
  return tidy(text).toLowerCase().replaceAll('ς', 'σ');
}

let segmenter: Intl.Segmenter | undefined;

/** Characters as a reader counts them: an emoji is one. */
export function characters(text: string): string[] {
  if (/^[ -~]*$/.test(text)) return [...text];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** The source of a regular expression that matches this text. */
export function literal(text: string): string {
  return text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
}
