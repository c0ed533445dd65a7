import type { Code } from '../../core/code.js';
import { ApiError } from '../api/error.js';
import { resignMatch, sendSecret } from '../api/matches.js';
import { savedToken } from '../api/player.js';
import type { Match } from '../api/types.js';
import type { Job, Queue } from '../state/outbox.js';
import { localStore, memoryStore } from '../state/store.js';

/** A move in a match that the server has yet to answer. Guesses belong to the match's games. */
export type Move = {
  match: string;
  /** Why the server did not take it. It is then kept only to be shown. */
  refusal?: string;
} & ({ kind: 'secret'; secret: Code; round: number; isComputer: boolean } | { kind: 'resign' });

export const savedMoves = localStore<readonly Move[]>('match-moves', []);

/** The latest news of each match, by id. It is not saved: a tab that only watches must not write. */
export const knownMatches = memoryStore<Readonly<Record<string, Match | undefined>>>({});
savedToken.subscribe((isOwn) => isOwn && knownMatches.clear());

/** Answers can overtake each other. A new name comes without a new version. */
export function learnMatch(match: Match): void {
  knownMatches.update((known) =>
    match.version < (known[match.id]?.version ?? 0) ? known : { ...known, [match.id]: match },
  );
}

export function setSecret({ id, boards, opponent }: Match, secret: Code): void {
  add({ match: id, kind: 'secret', secret, round: boards.length, isComputer: opponent?.computer ?? false });
}

export function forfeit({ id }: Match): void {
  add({ match: id, kind: 'resign' });
}

/** It takes the place of a move that was refused. Where two tabs make the same kind of move, the first counts. */
function add(move: Move): void {
  savedMoves.update((moves) => {
    const others = moves.filter(({ match, refusal }) => match !== move.match || !refusal);
    return others.some((other) => stepOf(other) === stepOf(move)) ? others : [...others, move];
  });
}

function stepOf(move: Move): string {
  return `${move.match} ${move.kind === 'secret' ? move.round : move.kind}`;
}

export const matchQueue: Queue = {
  store: savedMoves,
  jobs() {
    const waiting = savedMoves.get().filter(({ refusal }) => !refusal);
    return waiting.filter((move) => move === waiting.find(({ match }) => match === move.match)).map(jobFor);
  },
};

function jobFor(move: Move): Job {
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
      } catch (caught) {
        const error = ApiError.from(caught);
        if (!error.isRefusal) throw error;
        // A match that is over or gone says so itself.
        if (error.is('game-over') || error.is('not-found')) return () => replaceBy();
        return () => replaceBy({ ...move, refusal: error.message });
      }
    },
  };
}

function send(move: Move): Promise<Match> {
  if (move.kind === 'resign') return resignMatch(move.match);
  return sendSecret(move.match, { secret: move.secret, round: move.round }, move.isComputer);
}
