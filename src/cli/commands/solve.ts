import { boardOf, optionalCodeOf } from '../flags.js';
import { keepCode, type SolverRules } from '../games/codemaker.js';
import { withSession } from '../games/session.js';

export async function run({ server, ...flags }: SolverRules & { server?: string }): Promise<void> {
  const board = boardOf(flags);
  const opening = optionalCodeOf(board, '--opening', flags.opening);
  // The solver's routes store nothing, so no database is opened for them.
  const host = server ? { server } : { databaseUrl: ':memory:' };
  await withSession(host, (session) => keepCode(session, { ...flags, opening }));
}
