import {
  Body,
  Delete,
  Example,
  Get,
  Patch,
  Post,
  Queries,
  Route,
  Security,
  SuccessResponse,
  Tags,
} from '@tsoa/runtime';
import type { NewPlayer, Player, Statistics } from '../../service/players.js';
import type { BoardFields } from '../types/notation.js';
import { BaseController } from './base.js';
import { NEW_PLAYER, RENAMED_PLAYER, STATISTICS } from './examples.js';

interface PlayerRequest {
  /** 1 to 30 characters of any script, shown to opponents and in challenges. It need not be unique. Null for none. */
  name?: string | null;
}

@Route('players')
@Tags('Players')
@Security('token')
export class PlayersController extends BaseController {
  /**
   * There is no password: the token is the player.
   * @summary Become a player
   * @example request.Named {"name": "red-fox"}
   * @example request.Nameless {}
   */
  @Post()
  @Security({})
  @Security('token')
  @SuccessResponse<{ Location: string }>(201, 'The player and their token')
  @Example<NewPlayer>(NEW_PLAYER)
  createPlayer(@Body() request?: PlayerRequest): Promise<NewPlayer> {
    this.setCreated('/players/me');
    return this.services.players.create(request?.name);
  }

  /**
   * Over your finished `random` and `daily` games on one board, the classic one by default, without house rules.
   * @summary Read your statistics
   */
  @Get('me')
  @SuccessResponse(200, 'Your statistics')
  @Example<Statistics>(STATISTICS)
  getStatistics(@Queries() board: BoardFields): Promise<Statistics> {
    return this.services.players.statistics(this.caller, board);
  }

  /**
   * A field that is left out stays as it is.
   * @summary Change your name
   * @example request.Rename {"name": "blue-jay"}
   * @example request.Remove-the-name {"name": null}
   */
  @Patch('me')
  @SuccessResponse(200, 'The player')
  @Example<Player>(RENAMED_PLAYER)
  updatePlayer(@Body() request?: PlayerRequest): Promise<Player> {
    return this.services.players.rename(this.caller, request?.name);
  }

  /**
   * Erases the player with all their games, challenges and results, for good. Their open matches are resigned.
   * @summary Erase yourself
   */
  @Delete('me')
  @SuccessResponse(204, 'The player is gone')
  deletePlayer(): Promise<void> {
    return this.services.players.erase(this.caller);
  }
}
