import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import pRetry from 'p-retry';
import { parseBoard } from '../../core/board.js';
import type { Code } from '../../core/code.js';
import { style, wrap } from '../style.js';
import { type Api, createApi, isRefusal, Refused, RequestFailure, type Schemas } from './api.js';
import type { Moves } from './codebreaker.js';
import type { Session } from './session.js';

type Match = Schemas['Match'];

const GIVE_UP_MS = 5 * 60_000;

/** The computer plays out its whole game before it takes a secret. */
const SECRET_PATIENCE_SECONDS = 280;

/** One player's requests in a match. Each is safe to send twice, and is sent until the server answers it. */
export class MatchClient implements Moves {
  #token?: string;
  /** An address that has never answered is more likely mistyped than down, so it is not waited for. */
  #hasAnswered = false;
  #isCutOff = false;

  constructor(private readonly session: Session) {}

  /** Goes on as the first of these players whom the server knows. False if it knows none. */
  async signIn(tokens: string[], name?: string | null): Promise<boolean> {
    for (const token of tokens) {
      this.#token = token;
      try {
        await this.#send((api) => api.updatePlayer({ name }));
        return true;
      } catch (error) {
        if (!isRefusal(error, 'unauthorized')) throw error;
      }
    }
    this.#token = undefined;
    return false;
  }

  /** Goes on as a new player, and gives their token. */
  async signUp(name: string | null = null): Promise<string> {
    this.#token = (await this.#send((api) => api.createPlayer(name))).token;
    return this.#token;
  }

  start(request: Schemas['NewMatchRequest']): Promise<Match> {
    const key = randomUUID();
    return this.#send((api) => api.createMatch(request, key));
  }

  read(id: string): Promise<Match> {
    return this.#send((api) => api.getMatch(id));
  }

  /** The match once it has changed. */
  async watch({ id, version }: Match, until: AbortSignal): Promise<Match> {
    const signal = AbortSignal.any([this.session.dialogue.signal, until]);
    for (;;) {
      // A request that does not wait shows at once that the server is back.
      const match = await this.#send(
        (api) => api.getMatch(id, { after: version, wait: this.#isCutOff ? 0 : undefined }),
        signal,
      );
      if (match.version !== version) return match;
    }
  }

  setSecret({ id, boards }: Match, secret: Code): Promise<Match> {
    return this.#send((api) => api.setSecret(id, secret, boards.length), undefined, SECRET_PATIENCE_SECONDS);
  }

  resignMatch(id: string): Promise<Match> {
    return this.#send((api) => api.resignMatch(id));
  }

  guess(id: string, guess: Code, turn: number): Promise<Schemas['GuessResult']> {
    return this.#send((api) => api.guess(id, guess, turn));
  }

  /** A hint that was counted and then lost is asked of the solver, which does not count it again. */
  async hint(id: string): Promise<Schemas['Advice']> {
    const game = await this.#send((api) => api.getGame(id));
    return this.#send(async (api, isRetry) =>
      isRetry && (await api.getGame(id)).hintsUsed > game.hintsUsed
        ? api.nextGuess({ ...parseBoard(game), history: game.guesses, guessesLeft: game.guessesLeft })
        : api.hint(id),
    );
  }

  resign(id: string): Promise<Schemas['Game']> {
    return this.#send((api) => api.resign(id));
  }

  review(id: string): Promise<Schemas['Review']> {
    return this.#send((api) => api.review(id));
  }

  #send<T>(
    request: (api: Api, isRetry: boolean) => Promise<T>,
    signal = this.session.dialogue.signal,
    patience?: number,
  ): Promise<T> {
    const api = createApi(this.session.url, signal, patience, this.#token);
    const attempt = async (number: number): Promise<T> => {
      const answer = await request(api, number > 1);
      if (this.#isCutOff) this.session.dialogue.say(style.green('The server is back.'));
      this.#hasAnswered = true;
      this.#isCutOff = false;
      return answer;
    };
    return pRetry(attempt, {
      signal,
      retries: Number.POSITIVE_INFINITY,
      maxRetryTime: GIVE_UP_MS,
      minTimeout: 200,
      maxTimeout: 3000,
      randomize: true,
      shouldRetry: ({ error }) => this.#prepareRetry(error, signal),
    });
  }

  /** False if another try would fare no better. Otherwise says so, once, and waits as long as it was told to. */
  async #prepareRetry(error: Error, signal: AbortSignal): Promise<boolean> {
    if (!(error instanceof RequestFailure) || error.retryAfter === undefined || signal.aborted) return false;
    const isBusy = error instanceof Refused;
    const pause = error.retryAfter * 1000;
    if (!(isBusy || this.#hasAnswered) || pause > GIVE_UP_MS) return false;
    if (!this.#isCutOff) {
      const cause = isBusy ? 'The server is busy' : 'The connection is lost';
      this.session.dialogue.say(
        style.yellow(wrap(`${cause}. Trying again; Ctrl-C leaves the match for later.`)),
      );
    }
    this.#isCutOff = true;
    await sleep(pause, undefined, { signal });
    return true;
  }
}
