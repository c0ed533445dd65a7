// The first `npx mastermind` in a clone runs `prepare` again, in silence. A build would keep the player
// waiting, and rewrite the files of a running server.

import { existsSync } from 'node:fs';

const isNpx = process.env.npm_command === 'exec';
// The page is the last thing that the build writes.
const isBuilt = existsSync('dist/web/index.html');

process.exitCode = isNpx && isBuilt ? 0 : 1;
