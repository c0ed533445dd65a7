import { type Board, parseBoard } from '../core/board.js';
import { MastermindError } from '../core/error.js';
import { type Caller, type Dependencies, requirePlayer } from './context.js';
import { dayOf, streaks } from './days.js';
import { randomKey, randomToken, sha256 } from './keys.js';

interface Statistics extends ReturnType<typeof streaks> {
  id: string;
  played: number;
  won: number;
  averageGuesses: number | null;
  solvedIn: number[];
}

export class Players {
  constructor(private readonly deps: Dependencies) {}

  /** A fast hash is enough: a token is 256 random bits, not a password that could be guessed. */
  async create(): Promise<{ id: string; token: string }> {
    const { store, clock } = this.deps;
    const [id, token] = [randomKey(), randomToken()];
    await store.players.add({ id, tokenHash: sha256(token), createdAt: clock() });
    return { id, token };
  }

  /** The id of the player who holds this token. */
  async identify(token: string): Promise<string> {
    const id = await this.deps.store.players.findId(sha256(token));
    if (id !== undefined) return id;
    throw new MastermindError(
      'This token is unknown: it is mistyped, or its player was erased. Get a new one from POST /players, sent without it.',
      { kind: 'unauthorized' },
    );
  }

  async statistics(caller: Caller, board: Partial<Board>): Promise<Statistics> {
    const { store, clock } = this.deps;
    const id = requirePlayer(caller);
    const { played, solvedIn, dailies } = await store.players.results(id, parseBoard(board));
    const won = solvedIn.reduce((sum, games) => sum + games, 0);
    const guesses = solvedIn.reduce((sum, games, index) => sum + games * (index + 1), 0);
    const averageGuesses = won === 0 ? null : guesses / won;
    return { id, played, won, averageGuesses, solvedIn, ...streaks(dailies, dayOf(clock())) };
  }

  async erase(caller: Caller): Promise<void> {
    await this.deps.store.players.delete(requirePlayer(caller));
  }
}
