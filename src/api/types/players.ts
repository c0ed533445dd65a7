export interface NewPlayer {
  id: string;
  /** Send it as `Authorization: Bearer <token>`. It is shown this once, and cannot be recovered. */
  token: string;
}

/** A player's finished `random` and `daily` games on one board. */
export interface Statistics {
  /** The player's id. */
  id: string;
  played: number;
  won: number;
  /**
   * Over the games won; null if there are none.
   * @isDouble
   */
  averageGuesses: number | null;
  /** `solvedIn[i]` games were won with i + 1 guesses. */
  solvedIn: number[];
  /** Daily games won on consecutive days up to today, or up to yesterday while today's is unfinished. */
  currentStreak: number;
  longestStreak: number;
}
