import { setImmediate } from 'node:timers/promises';
import { counted, quote } from '../core/words.js';
import { bodyTooLarge, malformed } from './problems.js';

/** A tree takes two levels a guess. This leaves its parser room to explain one that is somewhat too deep. */
const MAX_DEPTH = 256;

/** Several times the tree of the largest board that can be evaluated. */
const MAX_VALUES = 500_000;

const MAX_STRING = 65_536;

const VALUES_AT_ONCE = 10_000;

export async function parseJson(text: string): Promise<unknown> {
  try {
    if (text.length > MAX_STRING) return await parseLarge(text);
    const value = JSON.parse(text);
    for (const _ of checkShape(text));
    return value;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw malformed(`The body is not valid JSON: ${error.message}.${adviceOn(text)}`);
  }
}

/** Each pass over a large tree takes some 20 ms, so other requests are served between them. */
async function parseLarge(text: string): Promise<unknown> {
  for (const _ of checkShape(text)) await yieldToEventLoop();
  await yieldToEventLoop();
  const value = JSON.parse(text);
  await yieldToEventLoop();
  return value;
}

/** It takes two: the first `setImmediate` may run before the loop has polled its sockets. */
async function yieldToEventLoop(): Promise<void> {
  await setImmediate();
  await setImmediate();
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
 * shapes that cost many times their length in memory once they are parsed. It pauses after each batch of values.
 */
function* checkShape(text: string): Generator<void> {
  const namesByLevel: (Set<string> | undefined)[] = [];
  let values = 0;
  let lastString = '';
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if (char === '"') {
      const start = at + 1;
      for (at = start; at < text.length && text[at] !== '"'; at++) if (text[at] === '\\') at++;
      lastString = text.slice(start, at);
      if (lastString.length > MAX_STRING) throw bodyTooLarge(counted(MAX_STRING, 'character'), 'A string');
    } else if (char === ':') {
      const names = namesByLevel.at(-1);
      const name: string = lastString.includes('\\') ? JSON.parse(`"${lastString}"`) : lastString;
      if (names?.has(name)) throw malformed(`The field ${quote(name)} is given twice.`);
      names?.add(name);
    } else if (char === '}' || char === ']') {
      namesByLevel.pop();
    } else if (char === '{' || char === '[' || char === ',') {
      if (char !== ',') namesByLevel.push(char === '{' ? new Set() : undefined);
      if (namesByLevel.length > MAX_DEPTH) throw malformed(`The body is nested over ${MAX_DEPTH} deep.`);
      if (++values > MAX_VALUES) throw bodyTooLarge(counted(MAX_VALUES, 'value'));
      if (values % VALUES_AT_ONCE === 0) yield;
    }
  }
}
