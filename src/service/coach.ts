import { MastermindError } from '../core/error.js';
import type { Game } from '../core/game.js';
import type { Advice, Position, Review } from '../solver/types.js';
import type { Caller, Dependencies } from './context.js';
import { type Games, requirePlaying } from './games.js';
import type { Play } from './play.js';

/** Hints and reviews of stored games. */
export class Coach {
  constructor(
    private readonly deps: Dependencies,
    private readonly games: Games,
    private readonly play: Play,
  ) {}

  /** A hint counts only once it is ready, and only if the game is still in play by then. */
  async hint(caller: Caller, id: string): Promise<Advice> {
    while (true) {
      const game = await this.games.find(caller, id);
      requirePlaying(game);
      const request = { ...positionOf(game), guessesLeft: game.maxGuesses - game.turns.length };
      const advice = await this.deps.solver.run('nextGuess', request, caller);
      if (await this.play.countHint(caller, game)) return advice;
    }
  }

  async review(caller: Caller, id: string): Promise<Review> {
    const game = await this.games.find(caller, id);
    if (game.status === 'playing') {
      throw new MastermindError('A game is reviewed once it is over. Finish it or resign, or take a hint.', {
        kind: 'game-in-progress',
      });
    }
    return this.deps.solver.run('review', { ...positionOf(game), maxGuesses: game.maxGuesses }, caller);
  }
}

/** All that the solver learns of a game: what the player can see. */
function positionOf({ board, turns, consistentOnly }: Game): Position & { consistentOnly?: boolean } {
  return { board, history: turns, consistentOnly };
}
