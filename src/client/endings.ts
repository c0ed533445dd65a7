// How a match ends, and what follows it, as both clients read it. `now` is always the server's time.

import type { Api } from './api.js';
import { ignoring } from './error.js';
import type { Match, MatchBoard } from './types.js';

export type Side = 'you' | 'opponent';

/** Zero once the player is late, and undefined while their clock stands. */
export function secondsLeft(match: Match, side: Side, now: number): number | undefined {
  const dueAt = match[side]?.dueAt;
  if (!dueAt || match.next === 'nothing') return undefined;
  // The server's time is known only to a second or so, which must not show as more than a whole move's time.
  return Math.min(Math.max(0, Math.ceil((Date.parse(dueAt) - now) / 1000)), match.moveSeconds ?? Infinity);
}

export function awaitsYou({ status, next }: Match): boolean {
  return status === 'playing' && next !== 'wait';
}

export function canClaim(match: Match, now: number): boolean {
  return match.next === 'wait' && secondsLeft(match, 'opponent', now) === 0;
}

/** Whether a claim ended this player's game of a round. The game itself says only `resigned`. */
export function ranOutOfTime(match: Match, { round }: MatchBoard, side: Side): boolean {
  return match.claimed === true && match.resignedBy === side && round === match.boards.length;
}

/** It was played to an end, against someone who is still there. */
export function canRematch({ next, status, opponent }: Match): boolean {
  return next === 'nothing' && status !== 'cancelled' && Boolean(opponent?.computer || opponent?.id);
}

/** Whether this is a rematch that the opponent has asked for, and the player has yet to answer. */
export function isOffer({ status, rematchOf }: Match): boolean {
  return status === 'waiting' && rematchOf?.by === 'opponent';
}

/** Whether a rematch was turned down, and not called off by the one who asked for it. */
export function isDeclined({ status, rematchOf, resignedBy }: Match): boolean {
  return status === 'cancelled' && rematchOf !== undefined && rematchOf.by !== resignedBy;
}

/** It looks first: had the player accepted on another device, the same call would forfeit the match. */
export async function declineRematch(api: Api, id: string): Promise<Match> {
  const offer = await api.getMatch(id);
  if (!isOffer(offer)) return offer;
  return (await api.resignMatch(id).catch(ignoring('game-over'))) ?? api.getMatch(id);
}

/** The latest of the matches in play, then of those that wait for an opponent: up to `limit` of each. */
export async function listOpenMatches(api: Api, limit: number): Promise<Match[]> {
  const statuses = ['playing', 'waiting'] as const;
  const pages = await Promise.all(statuses.map((status) => api.listMatches({ status, limit })));
  return pages.flatMap(({ items }) => items);
}
