import { type Board, countCodes, describeBoard } from '../../core/board.js';
import { counted } from '../../core/words.js';
import { EXIT, wrongUsage } from '../failure.js';
import { boardOf } from '../flags.js';
import { explainPegs, showCode, showFeedback } from '../pegs.js';
import { withProgress } from '../progress.js';
import { diagnose } from '../referee/mistakes.js';
import { refereeScorer } from '../referee/scorer.js';
import { style, wrap } from '../style.js';

/** A hundred million pairs: some minutes for a quick program. */
const MOST_CODES = 10_000;

export async function run(command: string, flags: Board & { timeout: number }): Promise<void> {
  const board = boardOf(flags);
  if (countCodes(board) > MOST_CODES) {
    throw wrongUsage(
      `${describeBoard(board)} has too many pairs to try. Choose a board of up to ${counted(MOST_CODES, 'code')}.`,
    );
  }
  const { pairs, wrong, simplest, symptoms } = await withProgress(command, (onProgress) =>
    refereeScorer(command, { board, timeout: flags.timeout }, onProgress),
  );
  if (!simplest) {
    console.log(style.green(`Right on all ${counted(pairs, 'pair')}.`));
    return;
  }

  const { secret, guess, given, right } = simplest;
  console.log(`${style.red(`Wrong on ${wrong.toLocaleString('en')} of ${counted(pairs, 'pair')}.`)} The simplest:

  secret        ${showCode(secret)}
  guess         ${showCode(guess)}
  your answer   ${showFeedback(given)}
  right answer  ${showFeedback(right)}

${explainPegs(secret, guess)}`);
  for (const mistake of diagnose(symptoms)) console.log(wrap(`\nLikely cause: ${mistake}`));
  process.exitCode = EXIT.failed;
}
