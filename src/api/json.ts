import { counted, quote } from '../core/words.js';
import { HttpError, malformed } from './http-error.js';

/** A tree takes two levels a guess. This leaves its parser room to explain one that is somewhat too deep. */
const MAX_DEPTH = 256;

/** Several times the tree of the largest board that can be evaluated. */
const MAX_VALUES = 500_000;

export function parseJson(text: string): unknown {
  try {
    checkShape(text);
    return JSON.parse(text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw malformed(`The body is not valid JSON: ${error.message}.${adviceOn(text)}`);
  }
}

function adviceOn(text: string): string {
  if (/,\s*[\]}]/.test(text)) return ' No comma may follow the last item.';
  if (/['“”]|^{\s*\w/.test(text)) {
    return ' Names and text need straight double quotes. If your shell eats them, send a form: -d guess=1122.';
  }
  return '';
}

/**
 * Refuses what JSON.parse would take in silence: a name given twice, of which it keeps the last, and
 * masses of brackets, each of which costs it fifty times their length in memory.
 */
function checkShape(text: string): void {
  const open: (Set<string> | undefined)[] = [];
  let values = 0;
  let lastString = '';
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if (char === '"') {
      const start = at + 1;
      for (at = start; at < text.length && text[at] !== '"'; at++) if (text[at] === '\\') at++;
      lastString = text.slice(start, at);
    } else if (char === ':') {
      const names = open.at(-1);
      if (names?.has(lastString))
        throw malformed(`The field ${quote(lastString)} is given twice. Send it once.`);
      names?.add(lastString);
      values++;
    } else if (char === '{' || char === '[') {
      open.push(char === '{' ? new Set() : undefined);
      if (open.length > MAX_DEPTH) throw malformed(`The body is nested more than ${MAX_DEPTH} levels deep.`);
    } else if (char === '}' || char === ']') {
      open.pop();
    } else if (char === ',' && open.at(-1) === undefined) {
      values++;
    }
    if (values > MAX_VALUES) {
      throw new HttpError('body-too-large', `The body holds more than ${counted(MAX_VALUES, 'value')}.`);
    }
  }
}
