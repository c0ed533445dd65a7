import { skipToken, useQuery } from '@tanstack/preact-query';
import { isDeclined, isOffer, ranOutOfTime, type Side } from '../../../client/endings.js';
import { describeDuration } from '../../../client/time.js';
import type { Challenge, Game, Match, MatchBoard } from '../../../client/types.js';
import type { Board } from '../../../core/board.js';
import type { Rules } from '../../../core/rules.js';
import { counted, countGuesses } from '../../../core/words.js';
import { asPlayer } from '../../data/player.js';
import { spellOutBoard } from '../boards.js';
import { describeOutcome, spellOutRules } from '../words.js';

export const HOW_POINTS_WORK =
  'You score a point for each guess made at your secret, and one more if it is never cracked.';

export const TO_VERSUS = { name: 'Your matches', address: '#/versus' };

export function nameOpponent({ opponent }: Match): string {
  return opponent?.computer ? 'Computer' : (opponent?.name ?? 'Your friend');
}

/** The opponent in the middle of a sentence. */
export function mentionOpponent({ opponent }: Match): string {
  return opponent?.computer ? 'the computer' : (opponent?.name ?? 'your friend');
}

/** Whose move is awaited, or how the match ended. */
export function headlineOf(match: Match): string {
  const { status, next } = match;
  if (isOffer(match)) return 'A rematch';
  if (status === 'waiting') return `Waiting for ${match.opponent ? mentionOpponent(match) : 'a friend'}`;
  if (status === 'playing') return next === 'wait' ? `Waiting for ${mentionOpponent(match)}` : 'Your move';
  const lost = `${match.opponent?.computer ? 'The computer' : nameOpponent(match)} won`;
  const cancelled = isDeclined(match) ? 'Declined' : 'Called off';
  return { won: 'You won', lost, drawn: 'A draw', cancelled }[status] + (match.claimed ? ' on time' : '');
}

export function describeOffer(match: Match): string {
  return `${nameOpponent(match)} wants a rematch`;
}

export function describeEnding(match: Match): string {
  const { resignedBy, you, opponent } = match;
  const who = resignedBy === 'you' ? 'You' : nameOpponent(match);
  if (match.status === 'cancelled') {
    if (!match.rematchOf) return 'Nobody had joined, and the link no longer works.';
    return `${who} ${isDeclined(match) ? 'declined' : 'called off'} the rematch.`;
  }
  if (resignedBy) return `${who} ${match.claimed ? 'ran out of time' : 'forfeited the match'}.`;
  return describeScore(you.points, opponent?.points ?? 0);
}

export function describeScore(...points: [number, number]): string {
  const [most, least] = [Math.max(...points), Math.min(...points)];
  return most === least ? `${counted(most, 'point')} each.` : `By ${counted(most, 'point')} to ${least}.`;
}

export function describeRound(round: number, rules: Board & { rounds: number }): string {
  return `Round ${round} of ${rules.rounds} · ${spellOutBoard(rules)}`;
}

/** What a player is agreeing to. */
export function describeTerms(terms: Rules & Pick<Match, 'rounds' | 'moveSeconds'>): string {
  const pace = terms.moveSeconds ? ` · ${describeDuration(terms.moveSeconds)} a move` : '';
  return `${counted(terms.rounds, 'round')} · ${spellOutRules(terms)}${pace}`;
}

/** Adds the hints that a game took, if any. */
export function withHints(text: string, hints = 0): string {
  return hints > 0 ? `${text}, ${counted(hints, 'hint')}` : text;
}

type Attempt = Pick<Game, 'status' | 'guesses'>;

export function describeAttempt(attempt: Attempt): string {
  return attempt.status === 'playing' ? `On guess ${attempt.guesses.length + 1}` : describeOutcome(attempt);
}

/** A game that the other player's forfeit ended counts as resigned, but costs no penalty. */
export function describeGame(match: Match, board: MatchBoard, side: Side, attempt: Attempt): string {
  const conceded = board.points[side === 'you' ? 'opponent' : 'you'];
  if (ranOutOfTime(match, board, side)) return 'Out of time';
  // The page knows of its own forfeit before the server does.
  if (match.resignedBy && attempt.status === 'playing')
    return match.resignedBy === side ? 'Resigned' : 'Cut short';
  if (attempt.status === 'resigned' && conceded <= match.maxGuesses) return 'Cut short';
  // An erased player's guesses are gone, but the points say how many there were.
  return attempt.status === 'won' && attempt.guesses.length === 0
    ? `Cracked in ${countGuesses(conceded)}`
    : describeAttempt(attempt);
}

export function nameChallenge({ yours, maker }: Challenge): string {
  return yours ? 'Your challenge' : `A challenge from ${maker ?? 'a friend'}`;
}

/** How one of the player's games ended. Only its match can tell a resignation from a claim or the other player's forfeit. */
export function useOutcome(game?: Game): string | undefined {
  const id = game?.status === 'resigned' ? game.match : undefined;
  const { data: match } = useQuery({
    queryKey: ['match', id],
    queryFn: id ? () => asPlayer.getMatch(id) : skipToken,
  });
  if (game === undefined || id === undefined) return game && describeOutcome(game);
  const board = match?.boards.find(({ yours }) => yours?.id === game.id);
  return match && board ? describeGame(match, board, 'you', game) : 'Ended early';
}
