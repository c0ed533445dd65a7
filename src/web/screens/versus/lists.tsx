import type { VNode } from 'preact';
import { counted } from '../../../core/words.js';
import { fetchChallenges } from '../../data/challenges-api.js';
import { fetchMatches } from '../../data/matches-api.js';
import { isEnded, savedOneDevice } from '../../data/one-device.js';
import { addressOf } from '../../data/route.js';
import { useStore, visitStore } from '../../data/store.js';
import type { Listing, Match } from '../../data/types.js';
import { usePages } from '../../data/use-pages.js';
import { usePolling } from '../../data/use-polling.js';
import { nameBoard } from '../../game/boards.js';
import { describeTime, Entry } from '../../game/entries.js';
import { scoresOf, totalsOf } from '../../game/match/score.js';
import { nameOpponent } from '../../game/match/words.js';
import type { Tone } from '../../ui/badge.js';
import { Button } from '../../ui/button.js';
import { Progress } from '../../ui/notice.js';

const matchPages = visitStore('match-pages', 1);
const challengePages = visitStore('challenge-pages', 1);

const NO_MATCHES: Listing<Match> = { items: [], nextCursor: null };

/** The open matches come first, however old, and among them those that await the player. */
export function MatchList({ hasPlayer }: { hasPlayer: boolean }): VNode {
  const list: typeof fetchMatches = async (query) => (hasPlayer ? fetchMatches(query) : NO_MATCHES);
  const open = usePolling(async () => {
    const pages = await Promise.all([
      list({ status: 'playing', limit: 100 }),
      list({ status: 'waiting', limit: 100 }),
    ]);
    return pages.flatMap(({ items }) => items).sort((a, b) => Number(awaitsYou(b)) - Number(awaitsYou(a)));
  });
  // A match that has just ended leaves the open ones, and is among these only once they are read again.
  const ids = open.data
    ?.map(({ id }) => id)
    .sort()
    .join();
  const here = useStore(savedOneDevice);
  return (
    <section class="card stack">
      <h2>Your matches</h2>
      <ul class="entries">
        {here && (
          <Entry
            address={addressOf({ screen: 'one-device' })}
            detail={`${totalsOf(scoresOf(here)).join('–')} · ${nameBoard(here.rules)} · on this device`}
            badge={isEnded(here) ? 'Over' : 'In play'}
            tone={isEnded(here) ? 'neutral' : 'warning'}
          >
            <strong>
              <bdi>{here.names[0]}</bdi> and <bdi>{here.names[1]}</bdi>
            </strong>
          </Entry>
        )}
        {open.data?.map((match) => (
          <MatchEntry key={match.id} match={match} />
        ))}
      </ul>
      <Progress of={open}>Fetching your matches…</Progress>
      {open.data && <PastMatches key={ids} list={list} areAll={!here && !ids} />}
    </section>
  );
}

function PastMatches({ list, areAll }: { list: typeof fetchMatches; areAll: boolean }): VNode {
  const { items, request, more } = usePages(matchPages, (cursor) => list({ cursor, limit: 10 }));
  const past = items?.filter(({ next }) => next === 'nothing') ?? [];
  return (
    <>
      {past.length > 0 && (
        <>
          <h3>Finished</h3>
          <ul class="entries">
            {past.map((match) => (
              <MatchEntry key={match.id} match={match} />
            ))}
          </ul>
        </>
      )}
      {areAll && items?.length === 0 && <p class="faint">None yet.</p>}
      <Progress of={request} />
      {more && <Button onPress={more}>Older matches</Button>}
    </>
  );
}

function awaitsYou({ status, next }: Match): boolean {
  return status === 'playing' && next !== 'wait';
}

const STANDINGS: Record<Match['status'], [string, Tone]> = {
  waiting: ['Not joined yet', 'neutral'],
  playing: ['Their move', 'neutral'],
  won: ['Won', 'good'],
  lost: ['Lost', 'neutral'],
  drawn: ['Drawn', 'neutral'],
  cancelled: ['Called off', 'neutral'],
};

function MatchEntry({ match }: { match: Match }): VNode {
  const { id, status, you, opponent, createdAt } = match;
  const [badge, tone] = awaitsYou(match) ? (['Your move', 'warning'] as const) : STANDINGS[status];
  const score = opponent ? `${you.points}–${opponent.points} · ` : '';
  return (
    <Entry
      address={addressOf({ screen: 'match', id })}
      detail={`${score}${nameBoard(match)} · ${describeTime(createdAt)}`}
      badge={badge}
      tone={tone}
    >
      <strong>
        <bdi>{opponent ? nameOpponent(match) : 'Invitation'}</bdi>
      </strong>
    </Entry>
  );
}

export function ChallengeList(): VNode {
  const { items, request, more } = usePages(challengePages, fetchChallenges);
  return (
    <section class="card stack">
      <h2>Your challenges</h2>
      <ul class="entries">
        {items?.map((challenge) => (
          <Entry
            key={challenge.key}
            address={addressOf({ screen: 'results', id: challenge.key })}
            detail={describeTime(challenge.createdAt)}
            badge={challenge.attempts > 0 ? counted(challenge.attempts, 'attempt') : 'Not tried yet'}
            tone={challenge.attempts > 0 ? 'good' : 'neutral'}
          >
            <strong>{nameBoard(challenge)}</strong>
          </Entry>
        ))}
      </ul>
      {items?.length === 0 && <p class="faint">None yet.</p>}
      <Progress of={request}>Fetching your challenges…</Progress>
      {more && <Button onPress={more}>Older challenges</Button>}
    </section>
  );
}
