import { MastermindError } from '../core/error.js';
import { parseCode } from '../core/parse-code.js';
import { parseRules, type Rules } from '../core/rules.js';
import type { Challenge, ChallengeResults } from '../store/challenges.js';
import { type Caller, type Dependencies, requirePlayer } from './context.js';
import { type Listing, listPage, type PageQuery } from './cursor.js';
import { type Made, makeOnce } from './idempotency.js';
import { isKey } from './keys.js';
import { drawSecret } from './setup.js';

const MAX_RESULTS = 100;

export interface NewChallenge extends Partial<Rules> {
  secret?: unknown;
}

export interface ChallengeReport extends ChallengeResults {
  challenge: Challenge;
  isMaker: boolean;
}

/** Challenges that belong to their maker. Friends play them through `Games`. */
export class Challenges {
  constructor(private readonly deps: Dependencies) {}

  async create(caller: Caller, request: NewChallenge = {}, key?: string): Promise<Made<ChallengeReport>> {
    const { store, clock } = this.deps;
    const playerId = requirePlayer(caller);
    const creation = { kind: 'challenge', playerId, key, request } as const;
    const { value, isNew } = await makeOnce(store.challenges, creation, async (id, requestHash) => {
      const rules = parseRules(request);
      const isDrawn = request.secret === undefined;
      const challenge: Challenge = {
        key: id,
        rules,
        secret: isDrawn ? drawSecret(rules) : parseCode(rules, request.secret, '/secret'),
        isDrawn,
        makerId: playerId,
        makerName: await store.players.nameOf(playerId),
        createdAt: clock(),
      };
      const stored = await store.challenges.add(challenge, requestHash);
      return { value: stored, isNew: stored === challenge };
    });
    return { value: await this.report(caller, value), isNew };
  }

  async find(caller: Caller, key: string): Promise<ChallengeReport> {
    const challenge = isKey(key) ? await this.deps.store.challenges.find(key) : undefined;
    if (!challenge)
      throw noSuchChallenge('Check that all of the key was copied; its maker may have deleted it.');
    if (challenge.makerId !== null) return this.report(caller, challenge);
    throw new MastermindError(
      "This is a custom game's key. It can be played with POST /games, but it keeps no results: POST /challenges makes one that does.",
      { kind: 'not-found' },
    );
  }

  list(caller: Caller, query: PageQuery): Promise<Listing<ChallengeReport>> {
    const playerId = requirePlayer(caller);
    return listPage(`challenges of ${playerId}`, query, async (page) => {
      const { items, next } = await this.deps.store.challenges.list(playerId, page);
      const reports = [];
      // One at a time, so that a long page does not take every connection.
      for (const challenge of items) reports.push(await this.report(caller, challenge));
      return { items: reports, next };
    });
  }

  async delete(caller: Caller, key: string): Promise<void> {
    const { store, clock } = this.deps;
    if (isKey(key) && (await store.challenges.delete(key, requirePlayer(caller), clock()))) return;
    throw noSuchChallenge('Only its maker may delete one.');
  }

  private async report({ playerId }: Caller, challenge: Challenge): Promise<ChallengeReport> {
    const results = await this.deps.store.challenges.results(challenge.key, MAX_RESULTS);
    return { challenge, isMaker: challenge.makerId === playerId, ...results };
  }
}

function noSuchChallenge(advice: string): MastermindError {
  return new MastermindError(`There is no such challenge. ${advice}`, { kind: 'not-found' });
}
