const DAY_MS = 24 * 60 * 60 * 1000;

/** The UTC day, as YYYY-MM-DD. */
export function dayOf(moment: Date): string {
  return moment.toISOString().slice(0, 10);
}

function dayBefore(day: string): string {
  return dayOf(new Date(Date.parse(day) - DAY_MS));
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
