import type { VNode } from 'preact';
import { asPlayer } from '../../data/player.js';
import { usePages } from '../../data/requests.js';
import { addressOf } from '../../data/route.js';
import { nameBoard } from '../../game/boards.js';
import { describeTime, Entry } from '../../game/entries.js';
import { describeDay, describeOutcome, nameGame } from '../../game/words.js';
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
          <Entry
            key={game.id}
            address={addressOf(
              game.match ? { screen: 'match', id: game.match } : { screen: 'game', id: game.id },
            )}
            detail={game.date ? describeDay(game.date) : describeTime(game.createdAt)}
            badge={describeOutcome(game)}
            tone={TONES[game.status]}
          >
            <strong>{nameGame(game)}</strong> {game.mode !== 'random' && nameBoard(game)}
          </Entry>
        ))}
      </ul>
      {items?.length === 0 && <p class="faint">None yet.</p>}
      <Progress of={status}>Fetching your games…</Progress>
      {more && <Button onPress={more}>Older games</Button>}
    </section>
  );
}
