import { join } from 'node:path';
import envPaths from 'env-paths';
import type { Board } from '../../core/board.js';
import type { Mode } from '../../core/game.js';
import { wrongUsage } from '../failure.js';
import { boardOf, optionalCodeOf } from '../flags.js';
import type { Schemas } from '../games/api.js';
import { breakCode } from '../games/codebreaker.js';
import { type Host, withSession } from '../games/session.js';

interface PlayFlags extends Board {
  secret?: string;
  mode?: Mode;
  maxGuesses?: number;
  challenge?: string;
  resume?: string;
  server?: string;
}

export async function run(flags: PlayFlags): Promise<void> {
  const request = newGameRequest(flags);
  const host: Host = flags.server ? { server: flags.server } : { databaseUrl: databaseUrl() };
  const isKept = 'server' in host || host.databaseUrl !== ':memory:';
  const again = flags.server ? `mastermind play --server ${flags.server}` : 'mastermind play';

  await withSession(host, async (session) => {
    const { api } = session;
    const game = await (flags.resume === undefined ? api.createGame(request) : api.getGame(flags.resume));
    let isOver = false;
    try {
      isOver = await breakCode(session, game);
    } finally {
      if (!isOver && isKept) console.log(`To go on later: ${again} --resume ${game.id}`);
    }
    if (flags.server && game.challenge) {
      console.log(`For a friend to try this secret: ${again} --challenge ${game.challenge}`);
    }
  });
}

function newGameRequest(flags: PlayFlags): Schemas['NewGameRequest'] {
  const { challenge, mode, maxGuesses } = flags;
  if (challenge !== undefined) return { challenge };
  if (mode === 'custom' && flags.secret === undefined) throw wrongUsage('--mode custom needs --secret CODE.');
  const board = boardOf(flags);
  const secret = optionalCodeOf(board, '--secret', flags.secret);
  return { ...board, mode, maxGuesses, secret };
}

/** Games are kept in one place for each user, not in whatever folder they happen to be in. */
function databaseUrl(): string {
  return process.env.DATABASE_URL || join(envPaths('mastermind', { suffix: '' }).data, 'mastermind.db');
}
