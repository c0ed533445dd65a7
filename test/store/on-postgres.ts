// `npm run test:postgres`: the store's and the API's suites, on TEST_DATABASE_URL, or else on a throwaway
// server, first directly and then through PgBouncer.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { startPgBouncer, startPostgres } from './postgres-server.js';

const chosen = process.argv.slice(2);
const suites = chosen.length > 0 ? chosen : ['test/store', 'test/api'];

async function runSuites(where: string, TEST_DATABASE_URL: string): Promise<number> {
  console.log(`\n${where}:`);
  const vitest = spawn('vitest', ['run', '--project', 'quick', ...suites], {
    stdio: 'inherit',
    env: { ...process.env, TEST_DATABASE_URL },
  });
  const [code] = await once(vitest, 'exit');
  return code ?? 1;
}

async function runOnThrowaway(): Promise<number> {
  const postgres = await startPostgres();
  try {
    const code = await runSuites('On PostgreSQL', postgres.url);
    if (code !== 0) return code;
    const pooler = await startPgBouncer(postgres.url);
    return await runSuites('Through PgBouncer, in transaction mode', pooler.url).finally(pooler.remove);
  } finally {
    await postgres.remove();
  }
}

// Ctrl-C reaches vitest by itself; this process stays to clear up.
process.on('SIGINT', () => {});
const given = process.env.TEST_DATABASE_URL;
process.exitCode = await (given ? runSuites('On TEST_DATABASE_URL', given) : runOnThrowaway());
