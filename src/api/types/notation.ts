import type { Board } from '../../core/board.js';
import type { Mark } from '../../core/score.js';
import type { WrittenFeedback } from '../../core/written.js';

/** The board to play on. With no fields it is the classic one. */
export interface BoardFields extends Partial<Omit<Board, 'repeatsInGuesses'>> {}

/** A board, and your own words for its colours and marks. */
export interface NotationFields extends Partial<Board> {
  palette?: PaletteInput;
  /** Two characters, for black and for white, such as `"+-"`. Feedback letters, in and out, are then these; for none, `""` or `"none"`. */
  marks?: string;
}

/**
 * A name for each colour, as in `"RGBYOP"`, the range `"0-9"`, `"red,green,black,white"` or a list: 2 to 12, of up to 20
 * characters. It gives `colors`. Every code in the request, the answer and any problem is then in these names.
 * Case is ignored, and an unambiguous start of a name will do. A blank is one more colour: `"RGBYOP_"`.
 */
export type PaletteInput = string | (string | number)[];

/** A code as people write it: `"1122"`, `1122`, `"1 1 2 2"`, `[1, 1, 2, 2]`, `"red red yellow yellow"` or `"RRYY"`. */
export type CodeInput = string | Digits | (string | number)[];

/**
 * A code written as a number. One that starts with 0 has to be a string.
 * @isLong
 * @minimum 0
 */
type Digits = number;

/** The turns so far, at most 50: a list, or text such as `"1122:ox,1344:-"`, or with a turn such as `1122 1 1` on each line. */
export type HistoryInput = TurnInput[] | string;

/** A guess with its `feedback`, or with `black` and `white`. If both forms are given they must agree. */
export interface TurnInput {
  guess: CodeInput;
  /** Feedback as people write it: `"oox"`, `"bbw"`, `"2,1"`, `"2b1w"`, `"2A1B"` or `"2 bulls 1 cow"`; for none `""` or `"-"`. */
  feedback?: string;
  /**
   * @minimum 0
   * @maximum 10
   */
  black?: number;
  /**
   * @minimum 0
   * @maximum 10
   */
  white?: number;
  /** Unused, like the next three: they let the answer to a guess be sent back as it came. */
  turn?: number;
  status?: string;
  guessesLeft?: number;
  secret?: string;
}

/** What a guess earned. */
export interface Scored {
  /**
   * Pegs of the right colour in the right place.
   * @minimum 0
   * @maximum 10
   */
  black: number;
  /**
   * Pegs of the right colour in the wrong place.
   * @minimum 0
   * @maximum 10
   */
  white: number;
  feedback: WrittenFeedback;
}

export interface ScoreRequest extends NotationFields {
  secret: CodeInput;
  guess: CodeInput;
}

export interface Score extends Scored {
  /** What each peg of the guess earned, in the order of the guess. */
  marks: Mark[];
}
