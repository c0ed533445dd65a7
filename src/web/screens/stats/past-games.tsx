import type { VNode } from 'preact';
import type { Game } from '../../../client/types.js';
import { routeToMatch } from '../../data/one-device.js';
import { asPlayer } from '../../data/player.js';
import { usePages } from '../../data/requests.js';
import { addressOf } from '../../data/route.js';
import { savedGames } from '../../data/saved-games.js';
import { useStore } from '../../data/store.js';
import { nameBoard } from '../../game/boards.js';
import { describeTime, Entry } from '../../game/entries.js';
import { useOutcome } from '../../game/match/words.js';
import { describeDay, nameGame, nameSavedGame } from '../../game/words.js';
import { Button } from '../../ui/button.js';
import { Progress } from '../../ui/notice.js';

const TONES = { won: 'good', playing: 'warning', lost: 'neutral', resigned: 'neutral' } as const;

export function PastGames(): VNode {
  const { items, status, more } = usePages(['games'], (query) => asPlayer.listGames(query));
  return (
    <section class="card stack">
      <h2>Past games</h2>
      <ul class="entries">
        {items?.map((game) => (
          <PastGame key={game.id} game={game} />
        ))}
      </ul>
      {items?.length === 0 && <p class="faint">None yet.</p>}
      <Progress of={status}>Fetching your games…</Progress>
      {more && <Button onPress={more}>Older games</Button>}
    </section>
  );
}

function PastGame({ game }: { game: Game }): VNode {
  const saved = useStore(savedGames).find((state) => state.game?.id === game.id);
  return (
    <Entry
      address={addressOf(routeToMatch(game, saved?.key) ?? { screen: 'game', id: game.id })}
      detail={game.date ? describeDay(game.date) : describeTime(game.createdAt)}
      badge={useOutcome(game) ?? ''}
      tone={TONES[game.status]}
    >
      <strong>{saved ? nameSavedGame(saved) : nameGame(game)}</strong>{' '}
      {game.mode !== 'random' && nameBoard(game)}
    </Entry>
  );
}
