import { invalidRequest } from './error.js';

export const MAX_NAME_LENGTH = 30;

/** These could move a terminal's cursor, break a line, or turn the text around the name backwards. */
const UNSAFE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/u;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;

/** Reads a player's name, in any script. */
export function parseName(input: string): string {
  const name = input.trim();
  // Decoders put this character in place of bytes that they cannot read.
  if (name.includes('\uFFFD')) {
    throw invalidRequest(
      'Part of the name could not be decoded. Send it as UTF-8, or declare its charset.',
      '/name',
    );
  }
  const unsafe = UNSAFE.exec(name)?.[0].charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
  if (unsafe) {
    throw invalidRequest(
      `A name may hold no control or direction-changing character, such as U+${unsafe}.`,
      '/name',
    );
  }
  const length = VISIBLE.test(name) ? [...name].length : 0;
  if (length >= 1 && length <= MAX_NAME_LENGTH) return name;
  const advice = length === 0 ? ' For no name, send null.' : '';
  throw invalidRequest(`A name is 1 to ${MAX_NAME_LENGTH} characters, not ${length}.${advice}`, '/name');
}
