import { score } from '../../core/score.js';
import { type BoardFlags, guessOf, notationOf, secretOf } from '../flags.js';
import { explainPegs, showFeedback } from '../pegs.js';

export function run(secretText: string, guessText: string, flags: BoardFlags & { explain?: boolean }): void {
  const notation = notationOf(flags);
  const secret = secretOf(notation, 'secret', secretText);
  const guess = guessOf(notation, 'guess', guessText);
  console.log(showFeedback(notation, score(secret, guess)));
  if (flags.explain) console.log(explainPegs(notation, secret, guess));
}
