import type { Board } from '../../core/board.js';
import { score } from '../../core/score.js';
import { boardOf, codeOf } from '../flags.js';
import { explainPegs, showFeedback } from '../pegs.js';

export function run(secretText: string, guessText: string, flags: Board & { explain?: boolean }): void {
  const board = boardOf(flags);
  const secret = codeOf(board, 'secret', secretText);
  const guess = codeOf(board, 'guess', guessText);
  console.log(showFeedback(score(secret, guess)));
  if (flags.explain) console.log(explainPegs(secret, guess));
}
