// `prepare` builds unless this succeeds.

import { existsSync } from 'node:fs';

const command = process.env.npm_command;
// The page is the last thing that the build writes.
const isBuilt = existsSync('dist/web/index.html');

// The first `npx mastermind` in a clone runs `prepare` again, in silence. A build would keep the player
// waiting, and rewrite the files of a running server.
const isRerun = command === 'exec' && isBuilt;

// `--omit=dev`, for which npm sets NODE_ENV, leaves out the compilers. A package must never go without its build.
const isRuntimeOnly =
  process.env.NODE_ENV === 'production' &&
  !existsSync('node_modules/assemblyscript') &&
  !['pack', 'publish'].includes(command);

if (isRuntimeOnly && !isBuilt) {
  console.warn('Nothing was built, as that takes the dev dependencies. Bring dist/ from a full `npm ci`.');
}
process.exitCode = isRerun || isRuntimeOnly ? 0 : 1;
