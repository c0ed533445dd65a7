import type { Board } from '../../core/board.js';
import { parseCode } from '../../core/parse-code.js';
import { score } from '../../core/score.js';
import { parseArgument } from '../failure.js';
import { boardOf } from '../flags.js';
import { explainPegs, showFeedback } from '../pegs.js';

export function run(secretText: string, guessText: string, flags: Board & { explain?: boolean }): void {
  const board = boardOf(flags);
  const secret = parseArgument('secret', () => parseCode(board, secretText));
  const guess = parseArgument('guess', () => parseCode(board, guessText));
  console.log(showFeedback(score(secret, guess)));
  if (flags.explain) console.log(explainPegs(secret, guess));
}
