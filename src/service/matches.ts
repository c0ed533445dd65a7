import { parseBoard } from '../core/board.js';
import type { Code } from '../core/code.js';
import { invalidRequest, MastermindError } from '../core/error.js';
import { refuseOtherFields } from '../core/fields.js';
import type { Game } from '../core/game.js';
import * as referee from '../core/match.js';
import { parseCode } from '../core/parse-code.js';
import { parseRules, type Rules } from '../core/rules.js';
import { score } from '../core/score.js';
import { tidy } from '../core/words.js';
import { DEFAULT_STRATEGY, type StrategyName } from '../solver/strategies.js';
import { breakCode } from './computer.js';
import { type Caller, type Dependencies, requirePlayer } from './context.js';
import { type Listing, listPage, type PageQuery } from './cursor.js';
import { type Made, makeOnce } from './idempotency.js';
import { isKey, randomKey } from './keys.js';
import { drawSecret } from './setup.js';
import { Waiters } from './waiters.js';

type Match = referee.Match;

export interface NewMatch extends Partial<Rules> {
  rounds?: number;
  opponent?: 'friend' | 'computer';
  strategy?: StrategyName;
  invite?: string;
}

/** A match, and the seat from which it is seen. */
export interface Seated {
  match: Match;
  seat: referee.Seat;
}

const MAX_WAIT_SECONDS = 25;

/** Each change reads the match, decides, and saves only if nothing came between; otherwise it starts again. */
export class Matches {
  readonly waiters: Waiters;

  constructor(private readonly deps: Dependencies) {
    this.waiters = new Waiters(deps.store.matches, deps.stopping);
  }

  /** Makes a match, or takes the seat that an `invite` offers. */
  async start(caller: Caller, request: NewMatch = {}, key?: string): Promise<Made<Seated>> {
    const playerId = requirePlayer(caller);
    const creation = { kind: 'match', playerId, key, request } as const;
    const { value, isNew } = await makeOnce(this.deps.store.matches, creation, (id, requestHash) =>
      request.invite === undefined ? this.make(caller, request, id, requestHash) : this.join(caller, request),
    );
    return { value: seated(value, playerId), isNew };
  }

  /** The one way to a match: to all but its two players, it looks exactly like one that does not exist. */
  async find(caller: Caller, id: string): Promise<Seated> {
    return seated(isKey(id) ? await this.deps.store.matches.find(id) : undefined, requirePlayer(caller));
  }

  /** The match once its version is above `after`, or as it is when the time is up. */
  async watch(
    caller: Caller,
    id: string,
    { after, wait = MAX_WAIT_SECONDS }: { after?: number; wait?: number },
  ): Promise<Seated> {
    if (after !== undefined && wait > 0) {
      const readVersion = async (): Promise<number> => (await this.find(caller, id)).match.version;
      await this.waiters.wait(id, after, wait * 1000, caller.signal, readVersion);
      caller.signal?.throwIfAborted();
    }
    return this.find(caller, id);
  }

  list(caller: Caller, query: PageQuery<referee.MatchStatus>): Promise<Listing<Seated>> {
    const playerId = requirePlayer(caller);
    return listPage(`matches of ${playerId}`, query, async (page) => {
      const { items, next } = await this.deps.store.matches.list(playerId, page);
      return { items: items.map((match) => seated(match, playerId)), next };
    });
  }

  async setSecret(
    caller: Caller,
    id: string,
    request: { secret: unknown; round?: number },
  ): Promise<Made<Seated>> {
    while (true) {
      const { match, seat } = await this.find(caller, id);
      // With a round this may be a retry, which is answered even if the match is over.
      if (request.round === undefined) requireOpen(match, seat);
      const secret = parseCode(match.rules, request.secret, '/secret');
      const { round = match.rounds.length } = request;
      const earlier = match.rounds[round - 1]?.secrets[seat];
      if (earlier === secret) return { value: { match, seat }, isNew: false };
      requireOpen(match, seat);
      if (earlier !== null) {
        const cause = earlier ? 'holds another secret of yours, which cannot be changed' : 'has not begun';
        throw new MastermindError(`Round ${round} ${cause}. This is round ${match.rounds.length}.`, {
          kind: 'turn-conflict',
        });
      }
      const ready = match.strategy === null ? match : await this.prepareComputer(caller, match, secret);
      const saved = await this.save(
        match,
        referee.setSecret(ready, seat, secret, this.deps.clock(), randomKey),
      );
      if (saved) return { value: { match: saved, seat }, isNew: true };
    }
  }

  async resign(caller: Caller, id: string): Promise<Seated> {
    while (true) {
      const { match, seat } = await this.find(caller, id);
      requireOpen(match, seat);
      const saved = await this.save(match, referee.resign(match, seat, this.deps.clock()));
      if (saved) return { match: saved, seat };
    }
  }

  /** Saves a move in one of a match's games. False, with nothing saved, if the game is no longer as it was `read`. */
  async saveGame(caller: Caller, id: string, read: Game, next: Game): Promise<boolean> {
    while (true) {
      const { match, seat } = await this.find(caller, id);
      const attempt = referee.currentRound(match).attempts?.[seat];
      const isAsRead =
        attempt?.id === read.id &&
        attempt.status === read.status &&
        attempt.turns.length === read.turns.length &&
        attempt.hintsUsed === read.hintsUsed;
      if (!isAsRead) return false;
      if (await this.save(match, referee.play(match, seat, next, this.deps.clock()))) return true;
    }
  }

  /** Takes a player who is being erased out of every match, resigning those that are open. */
  async leaveAll(playerId: string): Promise<void> {
    while (true) {
      const { items } = await this.deps.store.matches.list(playerId, { limit: 8 });
      if (items.length === 0) return;
      const leave = (match: Match) =>
        this.save(match, referee.erase(match, seated(match, playerId).seat, this.deps.clock()));
      await Promise.all(items.map(leave));
    }
  }

  private async make(
    caller: Caller,
    request: NewMatch,
    id: string,
    requestHash: string | null,
  ): Promise<Made<Match>> {
    const { store, solver, clock } = this.deps;
    const rules = parseRules(request);
    const { rounds = 1, opponent = 'friend', strategy = DEFAULT_STRATEGY } = request;
    const isComputer = opponent === 'computer';
    if (!isComputer && request.strategy !== undefined) {
      throw invalidRequest(
        'Only the computer has a strategy: send it with "opponent": "computer".',
        '/strategy',
      );
    }
    // A strategy that cannot open on this board is refused now, not when the first secret is set.
    if (strategy !== DEFAULT_STRATEGY)
      await solver.run('nextGuess', { board: parseBoard(rules), history: [], strategy }, caller);
    const match: Match = {
      id,
      version: 1,
      rules,
      roundCount: rounds,
      invite: isComputer ? null : randomKey(),
      strategy: isComputer ? strategy : null,
      seats: [await this.contestant(caller), isComputer ? { playerId: null, name: null } : null],
      rounds: [referee.NEW_ROUND],
      resigned: null,
      createdAt: clock(),
    };
    const stored = await store.matches.add(match, requestHash);
    return { value: stored, isNew: stored === match };
  }

  private async join(caller: Caller, { invite = '', ...others }: NewMatch): Promise<Made<Match>> {
    refuseOtherFields('An invite brings its own rules', others);
    const key = tidy(invite);
    while (true) {
      const match = isKey(key) ? await this.deps.store.matches.findByInvite(key) : undefined;
      if (!match) {
        throw new MastermindError('There is no such invitation. Check that all of the invite was copied.', {
          kind: 'not-found',
        });
      }
      if (referee.seatOf(match, requirePlayer(caller)) !== undefined) return { value: match, isNew: false };
      if (match.seats[1]) {
        throw new MastermindError('Someone else has taken this seat. Ask for a new invitation.', {
          kind: 'match-full',
        });
      }
      requireOpen(match, 1);
      const saved = await this.save(match, referee.join(match, await this.contestant(caller)));
      if (saved) return { value: saved, isNew: true };
    }
  }

  /** The computer's game is played out now and stored, so that it can never keep a guess waiting, or be lost. */
  private async prepareComputer(caller: Caller, match: Match, secret: Code): Promise<Match> {
    const strategy = match.strategy as StrategyName;
    const turns = await breakCode(
      this.deps.solver,
      match.rules,
      strategy,
      (guess) => score(secret, guess),
      caller,
    );
    return referee.setComputerSecret(match, drawSecret(match.rules), turns);
  }

  private async contestant(caller: Caller): Promise<referee.Contestant> {
    const playerId = requirePlayer(caller);
    return { playerId, name: await this.deps.store.players.nameOf(playerId) };
  }

  private async save(before: Match, after: Match): Promise<Match | undefined> {
    const next = { ...after, version: before.version + 1 };
    if (!(await this.deps.store.matches.save(before, next, this.deps.clock()))) return undefined;
    this.waiters.changed(next.id, next.version);
    return next;
  }
}

function seated(match: Match | undefined, playerId: string): Seated {
  const seat = match && referee.seatOf(match, playerId);
  if (match && seat !== undefined) return { match, seat };
  throw new MastermindError('There is no such match of yours. Check the id, and the token.', {
    kind: 'not-found',
  });
}

function requireOpen(match: Match, seat: referee.Seat): void {
  if (!referee.isOver(match)) return;
  throw new MastermindError(
    `This match is over: it was ${referee.statusOf(match, seat)}. Start another with POST /matches.`,
    {
      kind: 'game-over',
    },
  );
}
