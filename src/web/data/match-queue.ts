import type { Match } from '../../client/types.js';
import { learnMatch, type Move, savedMoves, stepOf } from './match-moves.js';
import { type Delivery, isRefused, type Queue } from './outbox.js';
import { asPlayer } from './player.js';

/** The moves of every match that the server has yet to answer. */
export const matchQueue: Queue = {
  store: savedMoves,
  deliveries() {
    const waiting = savedMoves.get().filter(({ refusal }) => !refusal);
    return waiting
      .filter((move) => move === waiting.find(({ match }) => match === move.match))
      .map(deliveryOf);
  },
};

function deliveryOf(move: Move): Delivery {
  const step = stepOf(move);
  const replaceBy = (...next: Move[]): void =>
    savedMoves.update((moves) => moves.flatMap((other) => (stepOf(other) === step ? next : other)));
  return {
    id: move.match,
    step,
    async run() {
      try {
        const match = await send(move);
        return () => {
          learnMatch(match);
          replaceBy();
        };
      } catch (error) {
        if (!isRefused(error)) throw error;
        // A match that is over or gone says so itself.
        if (error.is('game-over') || error.is('not-found')) return () => replaceBy();
        return () => replaceBy({ ...move, refusal: error.message });
      }
    },
  };
}

function send(move: Move): Promise<Match> {
  if (move.kind === 'resign') return asPlayer.resignMatch(move.match);
  return asPlayer.setSecret(move.match, { secret: move.secret, round: move.round }, move.isComputer);
}
