import type { VNode } from 'preact';
import type { Code } from '../../core/code.js';
import { listAll, spell } from '../board/words.js';
import { useStore } from '../state/store.js';
import { Banner } from '../ui/notice.js';
import { savedGames, updateGame } from './saved-games.js';
import { nameGame } from './words.js';

const spellUnbroken = (code: Code): string => spell(code).replaceAll(' ', '\u00a0');

/** Names every guess that the page accepted and the server did not take, in whichever game. */
export function UnplayedGuesses(): VNode {
  const games = useStore(savedGames).filter(({ unplayed }) => unplayed.length > 0);
  return (
    <>
      {games.map(({ key, game, rules, unplayed }) => (
        <Banner key={key} warning onDismiss={() => updateGame(key, (state) => ({ ...state, unplayed: [] }))}>
          <strong>{nameGame(game ?? rules)}:</strong>{' '}
          {unplayed.map(
            ({ guesses, reason }) => `${reason} Not played: ${listAll(guesses.map(spellUnbroken))}. `,
          )}
        </Banner>
      ))}
    </>
  );
}
