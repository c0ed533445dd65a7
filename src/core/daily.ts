// The daily game: one secret for everyone on a UTC day and board.

import { type Board, describeBoard } from './board.js';
import { invalidRequest } from './error.js';
import { parseRules, type Rules } from './rules.js';

const HOUR_MS = 60 * 60 * 1000;

/** Ten guesses on the classic board, and one more for each peg or colour that makes the code harder to find. */
export function dailyRules({ pegs, colors, repeats }: Board): Rules {
  return { pegs, colors, repeats, maxGuesses: pegs + colors };
}

export function parseDailyRules(fields: Partial<Rules>): Rules {
  const asked = parseRules(fields);
  const rules = dailyRules(asked);
  const extra = Object.keys(asked).find((rule) => !(rule in rules));
  if (extra) {
    throw invalidRequest(`The daily game has the same rules for everyone: leave out ${extra}.`, `/${extra}`);
  }
  if (fields.maxGuesses === undefined || fields.maxGuesses === rules.maxGuesses) return rules;
  throw invalidRequest(
    `Everyone has ${rules.maxGuesses} guesses in the daily game on ${describeBoard(rules)}: leave out maxGuesses.`,
    '/maxGuesses',
  );
}

/** The UTC day, as YYYY-MM-DD. */
export function dayOf(moment: Date): string {
  return moment.toISOString().slice(0, 10);
}

/** A win counts on the game's day, and in the hour after: the game may have begun at 23:59. */
export function isInTimeForStreak(date: string, finishedAt: Date): boolean {
  return finishedAt.getTime() < Date.parse(date) + 25 * HOUR_MS;
}

/** Runs of consecutive days won, from finished daily games, oldest first. A day not over yet breaks nothing. */
export function streaks(
  dailies: readonly { date: string; won: boolean }[],
  today: string,
): { currentStreak: number; longestStreak: number } {
  let run = 0;
  let longestStreak = 0;
  let latest = '';
  for (const { date, won } of dailies) {
    if (latest !== dayBefore(date)) run = 0;
    run = won ? run + 1 : 0;
    longestStreak = Math.max(longestStreak, run);
    latest = date;
  }
  return { currentStreak: latest >= dayBefore(today) ? run : 0, longestStreak };
}

function dayBefore(day: string): string {
  return dayOf(new Date(Date.parse(day) - 24 * HOUR_MS));
}
