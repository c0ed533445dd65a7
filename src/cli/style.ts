import { stripVTControlCharacters } from 'node:util';
import picocolors from 'picocolors';

// Left to itself, picocolors also colors pipes on Windows and wherever CI is set.
const isColored = process.stdout.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== 'dumb';

export const style = picocolors.createColors(isColored);

/** Text from another program, with nothing left in it that a terminal would obey. */
export function printable(text: string): string {
  return stripVTControlCharacters(text).replace(/\p{Cc}/gu, ' ');
}
