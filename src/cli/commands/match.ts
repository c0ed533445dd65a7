import { parseBoard } from '../../core/board.js';
import { parseName } from '../../core/name.js';
import type { Notation } from '../../core/notation.js';
import type { StrategyName } from '../../solver/strategies.js';
import { Failure, wrongUsage } from '../failure.js';
import {
  asArgument,
  type BoardFlags,
  type Invitation,
  namingArguments,
  notationOf,
  ownCommand,
} from '../flags.js';
import { isRefusal, type Schemas } from '../games/api.js';
import { playMatch } from '../games/match.js';
import { MatchClient } from '../games/match-client.js';
import { describeRules, opponentOf } from '../games/match-view.js';
import { type Host, hostOf, isLasting, withSession } from '../games/session.js';
import { keepToken, readTokens } from '../games/tokens.js';
import { warn } from '../games/wording.js';

type Match = Schemas['Match'];

interface MatchFlags extends BoardFlags {
  server?: string;
  join?: Invitation;
  resume?: string;
  computer?: boolean;
  strategy?: StrategyName;
  rounds?: number;
  maxGuesses?: number;
  name?: string;
}

const FORGOTTEN = 'The server no longer knows you: its data was replaced, or your player was erased.';

export async function run(flags: MatchFlags): Promise<void> {
  const server = flags.server ?? flags.join?.server;
  checkOpponent(flags, server);
  const request = requestOf(flags);
  const name = nameOf(flags);
  const host = hostOf(server);

  await withSession(host, async (session) => {
    const api = new MatchClient(session);
    await identify(api, host, name, flags.resume);
    const match = await (flags.resume === undefined ? api.start(request) : resume(api, flags.resume));
    const notation = notationFor(match, flags);
    console.log(describeRules(notation, match));
    introduce(match, flags, session.url);
    let isOpen = true;
    try {
      isOpen = !(await playMatch({ api, dialogue: session.dialogue, notation }, match));
    } catch (error) {
      if (!isRefusal(error, 'unauthorized')) throw error;
      isOpen = false;
      throw new Failure(`${FORGOTTEN} The match cannot go on.`);
    } finally {
      const again = [
        ...(server ? ['--server', server] : []),
        ...namingArguments(notation),
        '--resume',
        match.id,
      ];
      if (isOpen && isLasting(host)) console.log(`To go on later: ${ownCommand('match', ...again)}`);
    }
  });
}

function checkOpponent({ computer, strategy, join, resume }: MatchFlags, server?: string): void {
  if (strategy && !computer) throw wrongUsage('--strategy is for the computer: add --computer.');
  if (server || computer || resume) return;
  throw wrongUsage(
    join
      ? 'An invite needs its --server URL. A link needs none.'
      : 'Give --computer, or the --server URL that you and a friend can reach. "mastermind serve" starts one.',
  );
}

function requestOf(flags: MatchFlags): Schemas['NewMatchRequest'] {
  const { join, computer, strategy, rounds, maxGuesses } = flags;
  const board = parseBoard(notationOf(flags));
  if (join) return { invite: join.invite };
  return { ...board, maxGuesses, rounds, opponent: computer ? 'computer' : 'friend', strategy };
}

/** Undefined leaves the name as it is, and null removes it. */
function nameOf({ name }: MatchFlags): string | null | undefined {
  if (name === undefined) return undefined;
  return name.trim() === '' ? null : asArgument('--name', () => parseName(name));
}

/** The user is one player on each server, from their first match on. */
async function identify(api: MatchClient, host: Host, name?: string | null, resumed?: string): Promise<void> {
  const tokens = readTokens(host);
  if (await api.signIn(tokens, name)) return;
  if (resumed !== undefined) {
    const cause = tokens.length > 0 ? FORGOTTEN : 'You have played no match here. Check --server.';
    throw new Failure(`Cannot resume ${resumed}. ${cause}`);
  }
  if (tokens.length > 0) warn(`${FORGOTTEN} You go on as a new player.`);
  keepToken(host, await api.signUp(name));
}

function resume(api: MatchClient, id: string): Promise<Match> {
  return api.read(id).catch((error) => {
    if (!isRefusal(error, 'not-found')) throw error;
    throw new Failure(`You have no match ${id} here. Check the id and --server; for an invite, use --join.`);
  });
}

/** A seat is taken before its board is known, so a palette that does not fit must not end the match. */
function notationFor(match: Match, { palette, marks }: MatchFlags): Notation {
  const board = parseBoard(match);
  const fits = palette === undefined || notationOf({ palette }).colors === board.colors;
  if (!fits) warn(`This match has ${board.colors} colors, so your palette is not used.`);
  return notationOf({ ...board, palette: fits ? palette : undefined, marks });
}

function introduce(match: Match, { join }: MatchFlags, server: string): void {
  if (match.opponent && !match.opponent.computer) console.log(`\nYour opponent: ${opponentOf(match)}`);
  if (match.invite === undefined) return;
  if (join) warn('\nThat is your own invitation: a user is one player on each server.');
  const link = `${server}/#/join/${match.invite}`;
  console.log(`\nFor your friend, in a browser or in a terminal:
  ${link}
  ${ownCommand('match', '--server', server, '--join', match.invite)}`);
  if (/^(?:localhost|127\..*|\[::1\])$/.test(new URL(server).hostname)) {
    console.log('From another machine, they need the address by which it knows this one.');
  }
}
