import { fileURLToPath } from 'node:url';
import { benchmark, report } from './benchmark.js';
import { compare, LOAD_FLAGS, sendGuesses, startGames } from './guess-load.js';
import { type ServerProcess, withServer } from './server.js';

const BARE_EXPRESS = [process.execPath, fileURLToPath(new URL('bare-express.js', import.meta.url))];

export default benchmark({
  summary:
    'durable guesses at 32 connections, with logging on, against a bare Express route that echoes JSON',
  flags: { ...LOAD_FLAGS, database: { help: 'the DATABASE_URL, if not the default SQLite file' } },
  async run({ guesses, rounds, database }) {
    const measure = (bare: ServerProcess) =>
      withServer({ DATABASE_URL: database }, (ours) => {
        let paths: string[] = [];
        return compare(
          Number(rounds),
          async () => {
            paths = await startGames(ours, Number(guesses));
            return sendGuesses(bare, paths);
          },
          () => sendGuesses(ours, paths),
        );
      });
    const { first: bare, second: ours, ratio } = await withServer({}, measure, BARE_EXPRESS);
    report('bare Express: requests', bare.perSecond, '/s');
    report('bare Express: CPU time a request', bare.microseconds, 'µs');
    report('guesses', ours.perSecond, '/s');
    report('CPU time a guess', ours.microseconds, 'µs');
    report('guesses over bare requests', ratio, '', database ? undefined : { atLeast: 0.8 });
  },
});
