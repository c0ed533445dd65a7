import './past-games.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { fetchGames } from '../api/games.js';
import type { Game, GamePage } from '../api/types.js';
import { describeOutcome, nameGame } from '../play/words.js';
import { addressOf } from '../shell/route.js';
import { useRequest } from '../state/use-request.js';
import { Badge } from '../ui/badge.js';
import { Button } from '../ui/button.js';
import { Progress } from '../ui/notice.js';

const TONES = { won: 'good', playing: 'warning', lost: 'neutral', resigned: 'neutral' } as const;

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function PastGames(): VNode {
  const [pages, setPages] = useState<GamePage[]>([]);
  const [cursor, setCursor] = useState<string>();
  const request = useRequest(
    cursor ?? 'newest',
    () => fetchGames(cursor),
    (page) => setPages([...pages, page]),
  );
  const games = pages.flatMap((page) => page.items);
  const next = pages.at(-1)?.nextCursor;
  return (
    <section class="card stack">
      <h2>Past games</h2>
      <ul class="past-games">
        {games.map((game) => (
          <PastGame key={game.id} game={game} />
        ))}
      </ul>
      {request.data && games.length === 0 && <p class="faint">None yet.</p>}
      <Progress of={request}>Fetching your games…</Progress>
      {next && <Button onPress={() => setCursor(next)}>Older games</Button>}
    </section>
  );
}

function PastGame({ game }: { game: Game }): VNode {
  return (
    <li>
      <a href={addressOf({ screen: 'game', id: game.id })}>
        <span>
          <strong>{nameGame(game)}</strong>{' '}
          <time class="faint" dateTime={game.createdAt}>
            {DATE.format(new Date(game.createdAt))}
          </time>
        </span>{' '}
        <Badge tone={TONES[game.status]}>{describeOutcome(game)}</Badge>
      </a>
    </li>
  );
}
