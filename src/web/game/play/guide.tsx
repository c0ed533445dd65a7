import type { VNode } from 'preact';
import { guessesOf, isInPlay, type PlayState, turnsOf } from '../../data/play-state.js';
import { savedGames } from '../../data/saved-games.js';
import { useStore } from '../../data/store.js';
import { MarksInWords } from '../board/marks.js';

/** Puts a row's marks into words: the row that was asked about, or all through a first game, the latest. */
export function Guide({ state, row }: { state: PlayState; row?: number }): VNode | null {
  const games = useStore(savedGames);
  const isFirstGame = games.every((other) => other.key === state.key || turnsOf(other).length === 0);
  // One message at a time: on a phone each takes a row of the board.
  const isTeaching = isFirstGame && isInPlay(state) && !state.note && !state.hint;
  const turns = turnsOf(state);
  const shown = row ?? (isTeaching ? turns.length - 1 : -1);
  if (turns[shown]) {
    return (
      <p class="guide" role={row === undefined ? undefined : 'alert'}>
        <strong>Row {shown + 1}:</strong> <MarksInWords feedback={turns[shown]} />
      </p>
    );
  }
  if (!isTeaching || guessesOf(state).length > 0) return null;
  return (
    <p class="guide">
      <strong>Find the {state.rules.pegs} hidden pegs.</strong> Press colours to fill the row, then Check to
      see how close you are.
    </p>
  );
}
