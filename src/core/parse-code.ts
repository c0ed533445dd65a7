import type { Board } from './board.js';
import { type Code, codeAt, describeSymbols, SYMBOLS, symbolsOf } from './code.js';
import { MastermindError } from './error.js';
import { counted, quote, tidy } from './words.js';

const SEPARATORS = /[\s,;、-]+/;

/** The colours past 9 may be written as numbers where pegs are set apart. */
const NUMBERED = new Map([9, 10, 11].map((color) => [String(color + 1), SYMBOLS[color]]));

/** Reads a code as people write it: `"1122"`, `1122`, `"1 1 2 2"`, `"1-1-2-2"`, `[1, 1, 2, 2]`. */
export function parseCode(board: Board, input: unknown, pointer = ''): Code {
  const refuse = (message: string): MastermindError =>
    new MastermindError(message, { kind: 'invalid-code', pointer });
  const rule = `A code is ${board.pegs} pegs from ${describeSymbols(board)}, such as "${example(board)}"`;

  const pegs = splitPegs(board, input);
  if (pegs === undefined) throw refuse(`${rule}, not ${quote(input)}.`);
  if (pegs.length !== board.pegs) {
    const lostZero = typeof input === 'number' && pegs.length < board.pegs && symbolsOf(board).includes('0');
    const advice = lostZero
      ? `A number loses its leading zeros: send a string, "${String(input).padStart(board.pegs, '0')}".`
      : `${rule}.`;
    throw refuse(`Got ${counted(pegs.length, 'peg')} in ${quote(input)}, not ${board.pegs}. ${advice}`);
  }

  const symbols = pegs.map(symbolFor);
  for (const [peg, symbol] of symbols.entries()) {
    if (!isOnBoard(board, symbol)) {
      throw refuse(
        `${quote(pegs[peg])} at position ${peg + 1} is not on this board: use ${describeSymbols(board)}.`,
      );
    }
    const first = symbols.indexOf(symbol);
    if (!board.repeats && first < peg) {
      throw refuse(
        `"${symbol}" is at positions ${first + 1} and ${peg + 1}, but this board allows no repeats.`,
      );
    }
  }
  return symbols.join('');
}

function splitPegs(board: Board, input: unknown): string[] | undefined {
  if (typeof input === 'number') {
    return Number.isSafeInteger(input) && input >= 0 ? [...String(input)] : undefined;
  }
  if (Array.isArray(input)) {
    const isFlat = input.every((peg) => typeof peg === 'string' || typeof peg === 'number');
    return isFlat ? input.map((peg) => tidy(String(peg))) : undefined;
  }
  if (typeof input !== 'string') return undefined;

  const bare = tidy(input).replace(/^\[(.*)\]$|^\((.*)\)$|^"(.*)"$/s, '$1$2$3');
  const items = bare.split(SEPARATORS).filter((item) => item !== '');
  // "11 22" is four pegs, unless 11 could itself be a colour of this board.
  const namesColorByNumber = items.some((item) => item.length > 1 && isOnBoard(board, symbolFor(item)));
  const isOneItemAPeg = items.length === board.pegs || (items.length > 1 && namesColorByNumber);
  return isOneItemAPeg ? items : [...items.join('')];
}

function symbolFor(peg: string): string {
  return NUMBERED.get(peg) ?? peg.toUpperCase();
}

function isOnBoard(board: Board, symbol: string): boolean {
  return symbol.length === 1 && symbolsOf(board).includes(symbol);
}

/** Made from the board alone, so that no message can hold a clue to a secret. */
function example(board: Board): Code {
  return board.colors >= board.pegs ? SYMBOLS.slice(0, board.pegs) : codeAt(board, 1);
}
