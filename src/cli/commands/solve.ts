import { parseHistory, readHistory } from '../../core/parse-history.js';
import { asArgument, type BoardFlags, notationOf, optionalGuessOf } from '../flags.js';
import { answerSolver, type SolverSetup } from '../games/codemaker.js';
import { withSession } from '../games/session.js';

type SolveFlags = BoardFlags &
  SolverSetup['options'] & { history?: string; maxGuesses?: number; server?: string };

export async function run(flags: SolveFlags): Promise<void> {
  const { strategy, consistentOnly, seed, maxGuesses, server } = flags;
  const notation = notationOf(flags);
  const opening = optionalGuessOf(notation, '--opening', flags.opening);
  const setup = { notation, options: { strategy, consistentOnly, opening, seed }, maxGuesses };
  // The solver's routes store nothing, so no database is opened for them.
  const host = server ? { server } : { databaseUrl: ':memory:' };
  await withSession(host, async (session) => {
    const clues =
      flags.history === '-'
        ? await session.dialogue.askForText('Type a guess and its feedback on each line, then an empty line.')
        : flags.history;
    await answerSolver(
      session,
      setup,
      asArgument('--history', () => parseHistory(notation, clues)),
      readHistory(notation, clues ?? '').flatMap(({ halves }) => halves?.[1] ?? []),
    );
  });
}
