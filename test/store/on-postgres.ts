// `npm run test:postgres`: the store's and the API's suites, on TEST_DATABASE_URL or a throwaway server.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { startPostgres } from './postgres-server.js';

const throwaway = process.env.TEST_DATABASE_URL ? undefined : await startPostgres();
const chosen = process.argv.slice(2);
const suites = chosen.length > 0 ? chosen : ['test/store', 'test/api'];
const vitest = spawn('vitest', ['run', '--project', 'quick', ...suites], {
  stdio: 'inherit',
  env: { ...process.env, TEST_DATABASE_URL: throwaway?.url ?? process.env.TEST_DATABASE_URL },
});
// Ctrl-C reaches vitest by itself; this process stays to clear up.
process.on('SIGINT', () => {});
const [code] = await once(vitest, 'exit').finally(() => throwaway?.remove());
process.exitCode = code ?? 1;
