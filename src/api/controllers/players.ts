import { Delete, Example, Get, Post, Queries, Route, Security, SuccessResponse, Tags } from '@tsoa/runtime';
import type { NewPlayer, Statistics } from '../../service/players.js';
import type { BoardFields } from '../types/notation.js';
import { BaseController } from './base.js';
import { NEW_PLAYER, STATISTICS } from './examples.js';

@Route('players')
@Tags('Players')
@Security('token')
export class PlayersController extends BaseController {
  /**
   * There is no password and no personal data: the token is the player.
   * @summary Become a player
   */
  @Post()
  @Security({})
  @Security('token')
  @SuccessResponse<{ Location: string }>(201, 'The player and their token')
  @Example<NewPlayer>(NEW_PLAYER)
  createPlayer(): Promise<NewPlayer> {
    this.setCreated('/players/me');
    return this.services.players.create();
  }

  /**
   * Over your finished `random` and `daily` games on one board, the classic one by default.
   * @summary Read your statistics
   */
  @Get('me')
  @SuccessResponse(200, 'Your statistics')
  @Example<Statistics>(STATISTICS)
  getStatistics(@Queries() board: BoardFields): Promise<Statistics> {
    return this.services.players.statistics(this.caller, board);
  }

  /**
   * Erases the player with all their games, for good.
   * @summary Erase yourself
   */
  @Delete('me')
  @SuccessResponse(204, 'The player is gone')
  deletePlayer(): Promise<void> {
    return this.services.players.erase(this.caller);
  }
}
