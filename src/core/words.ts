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

/** Folds full-width characters to ASCII and drops the invisible ones that come with pasted text. */
export function tidy(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .trim();
}
