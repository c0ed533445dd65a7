import type { Code } from '../core/code.js';
import { MastermindError } from '../core/error.js';
import { type Game, statusAfter } from '../core/game.js';
import { playTurn, refuseRuledOut } from '../core/history.js';
import { parseGuess } from '../core/parse-code.js';
import type { Caller, Dependencies } from './context.js';
import { type Games, requirePlaying } from './games.js';
import type { Matches } from './matches.js';

/**
 * The moves of a game. Each reads the game, decides, and saves only if nothing came between;
 * otherwise it starts again. Someone else has then used a turn, so the loops end with the game at the latest.
 */
export class Play {
  constructor(
    private readonly deps: Dependencies,
    private readonly games: Games,
    private readonly matches: Matches,
  ) {}

  /** `isNew` is false where the turn named held this guess already. */
  async guess(
    caller: Caller,
    id: string,
    { guess: input, turn }: { guess: unknown; turn?: number },
  ): Promise<{ game: Game; turn: number; isNew: boolean }> {
    while (true) {
      const game = await this.games.find(caller, id);
      // Only a retry is of interest to a game that is over.
      if (turn === undefined) requirePlaying(game);
      const guess = parseGuess(game.board, input, '/guess');
      if (turn !== undefined && game.turns[turn - 1]?.guess === guess) return { game, turn, isNew: false };
      requirePlaying(game);
      if (turn !== undefined) requireNextTurn(game, turn);
      if (game.consistentOnly) refuseRuledOut(game.board, guess, game.turns);

      const secret = game.secret ?? (await this.evade(caller, game, guess));
      const now = this.deps.clock();
      const turns = [...game.turns, playTurn(secret, guess)];
      const status = statusAfter(game, turns);
      const next =
        status === 'playing' ? { ...game, turns } : { ...game, turns, status, secret, finishedAt: now };
      if (await this.save(caller, game, next, now)) return { game: next, turn: turns.length, isNew: true };
    }
  }

  async resign(caller: Caller, id: string): Promise<Game> {
    while (true) {
      const game = await this.games.find(caller, id);
      requirePlaying(game);
      const secret = game.secret ?? (await this.evade(caller, game));
      const now = this.deps.clock();
      const resigned: Game = { ...game, status: 'resigned', secret, finishedAt: now };
      if (await this.save(caller, game, resigned, now)) return resigned;
    }
  }

  /** False if the game has ended since it was read, or in a match if it has changed at all. */
  countHint(caller: Caller, game: Game): Promise<boolean> {
    if (game.match === undefined) return this.deps.store.games.countHint(game.id, this.deps.clock());
    return this.matches.saveGame(caller, game.match, game, { ...game, hintsUsed: game.hintsUsed + 1 });
  }

  private save(caller: Caller, read: Game, next: Game, now: Date): Promise<boolean> {
    if (read.match !== undefined) return this.matches.saveGame(caller, read.match, read, next);
    const { games } = this.deps.store;
    return next.turns.length > read.turns.length ? games.saveTurn(next, now) : games.saveEnding(next, now);
  }

  /** The secret that the adversary pretends to have had all along, for this one move. */
  private async evade(caller: Caller, { board, turns }: Game, guess?: Code): Promise<Code> {
    const { secret } = await this.deps.solver.run('evade', { board, history: turns, guess }, caller);
    return secret;
  }
}

function requireNextTurn({ turns }: Game, turn: number): void {
  const next = turns.length + 1;
  if (turn === next) return;
  const cause = turn < next ? `holds another guess, ${turns[turn - 1].guess}` : 'has not come yet';
  throw new MastermindError(`Turn ${turn} ${cause}. The next turn is ${next}.`, { kind: 'turn-conflict' });
}
