import { ApiError } from '../api/error.js';
import { fetchGame, sendGuess, sendResignation, startGame, takeHint } from '../api/games.js';
import type { Game } from '../api/types.js';
import type { Job, Queue } from '../state/outbox.js';
import {
  type GameState,
  handBack,
  isOver,
  type PendingAction,
  receiveGame,
  receiveHint,
  receiveTurn,
  startAfresh,
} from './game-state.js';
import { requestFor } from './rules.js';
import { attachGame, savedGames, updateGame } from './saved-games.js';

/** What an answer does to a game, which the player may have changed while it was on its way. */
type Outcome = (state: GameState) => GameState;

/** The pending actions of every saved game. */
export const gameQueue: Queue = {
  store: savedGames,
  jobs: () => savedGames.get().flatMap((state) => (state.pending.length > 0 ? nextJob(state) : [])),
};

function nextJob({ key, rules, secret, game, pending: [action] }: GameState): Job {
  const save = (outcome: Outcome) => (): void => updateGame(key, outcome);
  if (game === null) {
    const attach = (started: Game) => (): void => attachGame(key, started);
    const request = { ...requestFor(rules), ...(secret && { mode: 'custom' as const, secret }) };
    const run = () => startGame(request, key).then(attach, (error) => save(refuse(error)));
    return { id: key, step: 'start', run };
  }
  const run = () =>
    send(game, action)
      .catch((error) => recover(game, action, ApiError.from(error)))
      .then(save);
  return { id: key, step: JSON.stringify([game.id, game.guesses.length, action]), run };
}

async function send(game: Game, action: PendingAction): Promise<Outcome> {
  if (action.kind === 'guess') {
    const result = await sendGuess(game.id, action.guess, game.guesses.length + 1);
    return (state) => receiveTurn(state, game, result);
  }
  if (action.kind === 'hint') {
    const hint = await takeHint(game.id);
    return (state) => receiveHint(state, game, hint);
  }
  const current = await (action.kind === 'resign' ? sendResignation(game.id) : fetchGame(game.id));
  return (state) => receiveGame(state, current);
}

async function recover({ id }: Game, action: PendingAction, error: ApiError): Promise<Outcome> {
  if (error.is('not-found')) return startAfresh;
  if (error.is('turn-conflict') || error.is('game-over')) {
    const game = await fetchGame(id);
    return (state) => {
      const reason = isOver({ ...state, game })
        ? 'The game was already over.'
        : 'This game went on elsewhere.';
      return receiveGame(handBack(state, reason), game);
    };
  }
  // A hint can be asked for again, so one that fails is not kept.
  if (action.kind === 'hint' && !error.mayPass) return (state) => handBack(state, error.message);
  return refuse(error);
}

/** Anything short of a refusal is thrown, so that the moves stay and are sent again. */
function refuse(error: unknown): Outcome {
  const { isRefusal, message } = ApiError.from(error);
  if (!isRefusal) throw error;
  return (state) => handBack(state, message);
}
