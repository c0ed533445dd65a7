import { parseBoard } from '../core/board.js';
import { invalidRequest, MastermindError } from '../core/error.js';
import { refuseOtherFields } from '../core/fields.js';
import type { Match } from '../core/match.js';
import * as referee from '../core/match.js';
import { parseRules, type Rules } from '../core/rules.js';
import { tidy } from '../core/words.js';
import { DEFAULT_STRATEGY, type StrategyName } from '../solver/strategies.js';
import { type Caller, type Dependencies, requirePlayer } from './context.js';
import { type Made, makeOnce } from './idempotency.js';
import { isKey, randomKey } from './keys.js';
import { type Matches, requireOpen, type Seated, seated } from './matches.js';

export interface NewMatch extends Partial<Rules> {
  rounds?: number;
  moveSeconds?: number;
  opponent?: 'friend' | 'computer';
  strategy?: StrategyName;
  invite?: string;
}

/** How players come to a match: they make it, follow an invitation, or agree on a rematch. */
export class Lobby {
  constructor(
    private readonly deps: Dependencies,
    private readonly matches: Matches,
  ) {}

  /** Makes a match, or takes the seat that an `invite` offers. */
  async start(caller: Caller, request: NewMatch = {}, key?: string): Promise<Made<Seated>> {
    const playerId = requirePlayer(caller);
    const creation = { kind: 'match', playerId, key, request } as const;
    const { value, isNew } = await makeOnce(this.deps.store.matches, creation, (id, requestHash) =>
      request.invite === undefined ? this.make(caller, request, id, requestHash) : this.join(caller, request),
    );
    return { value: seated(value, playerId), isNew };
  }

  async findByInvite(invite: string): Promise<Match> {
    const key = tidy(invite);
    const match = isKey(key) ? await this.deps.store.matches.findByInvite(key) : undefined;
    if (match) return match;
    throw new MastermindError('There is no such invitation. Check that all of the invite was copied.', {
      kind: 'not-found',
    });
  }

  /** Asks for a rematch, or accepts the other player's. It is saved with the finished match, so two at once make one. */
  async rematch(caller: Caller, id: string): Promise<Made<Seated>> {
    const { store, clock } = this.deps;
    const playerId = requirePlayer(caller);
    while (true) {
      const { match, seat } = await this.matches.find(caller, id);
      requireRematchable(match, seat);
      const offered = match.rematch && (await store.matches.find(match.rematch.id));
      if (offered && referee.statusOf(offered, 0) !== 'cancelled') {
        const value = seated(offered, playerId);
        if (!offered.seats[value.seat]?.isInvited) return { value, isNew: false };
        const joined = await this.takeSeat(caller, offered);
        if (joined) return { value: seated(joined, playerId), isNew: true };
      } else {
        const rematch = referee.newRematch(match, seat, randomKey(), clock());
        const saved = await this.matches.save(
          match,
          { ...match, rematch: { id: rematch.id, by: seat } },
          rematch,
        );
        if (saved) return { value: seated(rematch, playerId), isNew: true };
      }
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
    const { rounds = 1, moveSeconds = referee.DEFAULT_MOVE_SECONDS, strategy = DEFAULT_STRATEGY } = request;
    const isComputer = request.opponent === 'computer';
    if (!isComputer && request.strategy !== undefined) {
      throw invalidRequest(
        'Only the computer has a strategy: send it with "opponent": "computer".',
        '/strategy',
      );
    }
    // A strategy that cannot open on this board is refused now, not when the first secret is set.
    if (strategy !== DEFAULT_STRATEGY) {
      await solver.run('nextGuess', { board: parseBoard(rules), history: [], strategy }, caller);
    }
    const seats = [await this.contestant(caller), isComputer ? referee.NOBODY : null] as const;
    const terms = isComputer
      ? { strategy, invite: null, moveSeconds: null }
      : { strategy: null, invite: randomKey(), moveSeconds };
    const match = referee.newMatch({ id, rules, roundCount: rounds, seats, ...terms }, clock());
    const stored = await store.matches.add(match, requestHash);
    return { value: stored, isNew: stored === match };
  }

  private async join(caller: Caller, { invite = '', ...others }: NewMatch): Promise<Made<Match>> {
    refuseOtherFields('An invite brings its own rules', others);
    while (true) {
      const match = await this.findByInvite(invite);
      if (referee.seatOf(match, requirePlayer(caller)) !== undefined) return { value: match, isNew: false };
      if (referee.isJoined(match)) {
        throw new MastermindError('Someone else has taken this seat. Ask for a new invitation.', {
          kind: 'match-full',
        });
      }
      requireOpen(match, 1);
      const joined = await this.takeSeat(caller, match);
      if (joined) return { value: joined, isNew: true };
    }
  }

  private async takeSeat(caller: Caller, match: Match): Promise<Match | undefined> {
    return this.matches.save(match, referee.join(match, await this.contestant(caller), this.deps.clock()));
  }

  private async contestant(caller: Caller): Promise<referee.Contestant> {
    const playerId = requirePlayer(caller);
    return { playerId, name: await this.deps.store.players.nameOf(playerId) };
  }
}

function requireRematchable(match: Match, seat: referee.Seat): void {
  const isAgreed = referee.isJoined(match);
  const advice =
    match.rematchOf && !isAgreed ? `Send this to POST /matches/${match.rematchOf}/rematch.` : undefined;
  if (!referee.isOver(match)) {
    throw new MastermindError(
      `A rematch follows a finished match. ${advice ?? 'Finish this one, or resign it.'}`,
      {
        kind: 'game-in-progress',
      },
    );
  }
  if (isAgreed && (match.strategy !== null || match.seats[referee.otherSeat(seat)]?.playerId)) return;
  const cause = isAgreed ? 'Your opponent has been erased' : 'This match was cancelled before it began';
  throw new MastermindError(
    `${cause}, so it has no rematch. ${advice ?? 'Start another with POST /matches.'}`,
    {
      kind: 'game-over',
    },
  );
}
