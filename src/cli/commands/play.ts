import { parseBoard } from '../../core/board.js';
import type { Mode } from '../../core/modes.js';
import type { Notation } from '../../core/notation.js';
import { wrongUsage } from '../failure.js';
import { type BoardFlags, namingArguments, notationOf, ownCommand, secretOf } from '../flags.js';
import type { Schemas } from '../games/api.js';
import { breakCode } from '../games/codebreaker.js';
import { hostOf, isLasting, withSession } from '../games/session.js';

interface PlayFlags extends BoardFlags {
  secret?: string;
  mode?: Mode;
  maxGuesses?: number;
  consistentOnly?: boolean;
  challenge?: string;
  resume?: string;
  server?: string;
}

export async function run(flags: PlayFlags): Promise<void> {
  const notation = notationOf(flags);
  const request = newGameRequest(notation, flags);
  const host = hostOf(flags.server);
  const where = flags.server ? ['--server', flags.server] : [];
  const again = ownCommand('play', ...where, ...namingArguments(notation));

  await withSession(host, async (session) => {
    const { api } = session;
    const game = await (flags.resume === undefined ? api.createGame(request) : api.getGame(flags.resume));
    let isOver = false;
    try {
      isOver = await breakCode(
        session,
        notationOf({ ...parseBoard(game), palette: flags.palette, marks: flags.marks }),
        game,
      );
    } finally {
      if (!isOver && isLasting(host)) console.log(`To go on later: ${again} --resume ${game.id}`);
    }
    if (flags.server && game.challenge) {
      console.log(`For a friend to try this secret: ${again} --challenge ${game.challenge}`);
    }
  });
}

function newGameRequest(notation: Notation, flags: PlayFlags): Schemas['NewGameRequest'] {
  const { challenge, mode, maxGuesses, consistentOnly } = flags;
  if (challenge !== undefined) return { challenge };
  if (mode === 'custom' && flags.secret === undefined) throw wrongUsage('--mode custom needs --secret CODE.');
  const secret = flags.secret === undefined ? undefined : secretOf(notation, '--secret', flags.secret);
  return { ...parseBoard(notation), mode, maxGuesses, consistentOnly, secret };
}
