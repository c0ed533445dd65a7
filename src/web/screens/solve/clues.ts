import { symbolsOf } from '../../../core/code.js';
import { MastermindError } from '../../../core/error.js';
import type { History } from '../../../core/history.js';
import type { Notation } from '../../../core/notation.js';
import { parseHistory } from '../../../core/parse-history.js';
import { tidy } from '../../../core/words.js';
import { boardOf } from '../../data/rules.js';

/** A line that cannot be read, counted from 1 as in the text. */
export interface Mistake {
  line: number;
  reason: string;
}

/** The earlier turns and then those of the text. It is read a line at a time, so that a mistake can name its own. */
export function readClues(board: Notation, text: string, earlier: History = []): History | Mistake {
  let turns = earlier;
  for (const [index, line] of text.split('\n').entries()) {
    try {
      turns = parseHistory(boardOf(board), [...turns, ...parseHistory(notationFor(board, line), line)]);
    } catch (error) {
      if (!(error instanceof MastermindError)) throw error;
      const reason = error.message.replace(/^Turn 1: /, '');
      // The parser's advice names a field of the API.
      const advice = reason.includes('need a palette') ? ' For that, choose My own set under New game.' : '';
      return { line: index + 1, reason: reason + advice };
    }
  }
  return turns;
}

/** The pegs of an own set show symbols too. Those are read alone, as the page's names mean other colours. */
function notationFor(board: Notation, line: string): Notation {
  return board.palette && /^\W*\d/.test(tidy(line)) ? { ...board, palette: [...symbolsOf(board)] } : board;
}
