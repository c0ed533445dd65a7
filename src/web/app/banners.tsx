import type { VNode } from 'preact';
import type { Code } from '../../core/written.js';
import { ERASURE_LINE, erasure } from '../data/erasure.js';
import { useOutbox } from '../data/outbox.js';
import { isPlayerLost } from '../data/player.js';
import { usePlayer } from '../data/requests.js';
import { savedGames, updateGame } from '../data/saved-games.js';
import { useStore } from '../data/store.js';
import { spell } from '../data/words.js';
import { listAll, nameGame } from '../game/words.js';
import { Banner } from '../ui/notice.js';

/** News that belongs to no one screen. */
export function Banners(): VNode {
  return (
    <div class="banners" role="status">
      <UnplayedGuesses />
      <ErasureNews />
      <LostPlayer />
    </div>
  );
}

const spellUnbroken = (code: Code): string => spell(code).replaceAll(' ', '\u00a0');

/** Names every guess that the page accepted and the server did not take, in whichever game. */
function UnplayedGuesses(): VNode {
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

/** Follows the player from screen to screen until the erasure is confirmed. */
function ErasureNews(): VNode | null {
  const tokens = useStore(erasure);
  const { error } = useOutbox(ERASURE_LINE, true);
  if (tokens === null) return null;
  if (tokens.length === 0) return <Banner onDismiss={erasure.clear}>Your games have been erased.</Banner>;
  if (error === undefined) return <Banner>Erasing your games from the server…</Banner>;
  return (
    <Banner warning>
      Your games are not yet erased from the server. {error.message} This page will keep trying whenever it is
      open.
    </Banner>
  );
}

function LostPlayer(): VNode | null {
  // Saved boards are shown without a request, so this one finds out whether they were erased elsewhere.
  usePlayer();
  if (!useStore(isPlayerLost)) return null;
  return (
    <Banner onDismiss={isPlayerLost.clear}>
      Your player was erased on another device, or lost by the server, so here is a new one. The old games and
      matches are gone from this browser too.
    </Banner>
  );
}
