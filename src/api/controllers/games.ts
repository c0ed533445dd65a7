import {
  Body,
  Delete,
  Extension,
  Get,
  Path,
  Post,
  Queries,
  Response,
  Route,
  Security,
  SuccessResponse,
  Tags,
} from '@tsoa/runtime';
import type { Advice, Review } from '../../solver/types.js';
import { presentGame, presentGuess, presentTurns } from '../present.js';
import type {
  Game,
  GamePage,
  GamePageQuery,
  GuessRequest,
  GuessResult,
  NewGameRequest,
  TurnList,
} from '../types/games.js';
import { BaseController } from './base.js';

@Route('games')
@Tags('Games')
@Security({})
@Security('token')
export class GamesController extends BaseController {
  /**
   * With no body: the classic board, a random secret and ten guesses. With a token, the game is yours alone.
   * @summary Start a game
   */
  @Post()
  @SuccessResponse<{ Location: string }>(201, 'The new game')
  @Response<Game, { Location: string }>(200, "Today's daily game, which this player had started already")
  @Extension('x-problems', ['not-found', 'invalid-code', 'too-large'])
  async createGame(@Body() request?: NewGameRequest): Promise<Game> {
    const { game, isNew } = await this.services.games.start(this.caller, request);
    this.setStatus(isNew ? 201 : 200);
    this.setHeader('Location', `/games/${game.id}`);
    return presentGame(game);
  }

  /**
   * Newest first. Games started meanwhile do not shift the pages.
   * @summary List your games
   */
  @Get()
  @Security('token')
  @SuccessResponse(200, 'A page of games')
  async listGames(@Queries() query: GamePageQuery): Promise<GamePage> {
    const { games, nextCursor } = await this.services.games.list(this.caller, query);
    return { items: games.map(presentGame), nextCursor };
  }

  /**
   * The secret is shown only once the game is over.
   * @summary Read a game
   */
  @Get('{id}')
  @SuccessResponse(200, 'The game')
  async getGame(@Path() id: string): Promise<Game> {
    return presentGame(await this.services.games.find(this.caller, id));
  }

  /**
   * A player's daily game stays: deleting it would give a second try.
   * @summary Delete a game
   */
  @Delete('{id}')
  @SuccessResponse(204, 'The game is gone')
  @Extension('x-problems', ['not-deletable'])
  deleteGame(@Path() id: string): Promise<void> {
    return this.services.games.delete(this.caller, id);
  }

  /**
   * A refused guess costs no turn. With `turn`, a guess that is sent twice is played once.
   * @summary Make a guess
   */
  @Post('{id}/guesses')
  @SuccessResponse(201, 'The new turn')
  @Response<GuessResult>(200, 'That `turn` held this guess already: its first answer, again')
  @Extension('x-problems', ['game-over', 'turn-conflict', 'invalid-code'])
  async makeGuess(@Path() id: string, @Body() request: GuessRequest): Promise<GuessResult> {
    const { game, turn, isNew } = await this.services.play.guess(this.caller, id, request);
    this.setStatus(isNew ? 201 : 200);
    return presentGuess(game, turn);
  }

  /**
   * The same list as the game's `guesses`.
   * @summary List a game's guesses
   */
  @Get('{id}/guesses')
  @SuccessResponse(200, 'The turns, in order')
  async listGuesses(@Path() id: string): Promise<TurnList> {
    return { items: presentTurns(await this.services.games.find(this.caller, id)) };
  }

  /**
   * What `POST /solver/next` says of this game's turns; the solver never sees the secret. Adds one to `hintsUsed`.
   * @summary Take a hint
   */
  @Post('{id}/hints')
  @SuccessResponse(200, 'The guess that the solver would play')
  @Extension('x-problems', ['game-over', 'too-large'])
  takeHint(@Path() id: string): Promise<Advice> {
    return this.services.coach.hint(this.caller, id);
  }

  /**
   * Ends the game and shows the secret.
   * @summary Resign
   */
  @Post('{id}/resign')
  @SuccessResponse(200, 'The game, with its secret')
  @Extension('x-problems', ['game-over'])
  async resignGame(@Path() id: string): Promise<Game> {
    return presentGame(await this.services.play.resign(this.caller, id));
  }

  /**
   * What `POST /solver/review` says of this game's turns.
   * @summary Review a finished game
   */
  @Get('{id}/review')
  @SuccessResponse(200, 'Each turn, judged')
  @Extension('x-problems', ['game-in-progress', 'too-large'])
  reviewGame(@Path() id: string): Promise<Review> {
    return this.services.coach.review(this.caller, id);
  }
}
