import './past-games.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { fetchGames } from '../api/games.js';
import type { Game, GamePage } from '../api/types.js';
import { nameBoard } from '../board/boards.js';
import { describeDay, describeOutcome, nameGame } from '../play/words.js';
import { addressOf } from '../shell/route.js';
import { useStore, visitStore } from '../state/store.js';
import { useRequest } from '../state/use-request.js';
import { Badge } from '../ui/badge.js';
import { Button } from '../ui/button.js';
import { Progress } from '../ui/notice.js';

const TONES = { won: 'good', playing: 'warning', lost: 'neutral', resigned: 'neutral' } as const;

const DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

/** How many pages were listed and which game was opened, for the Back button to return to. */
const pagesWanted = visitStore('pages', 1);
const openedGame = visitStore<string | null>('opened', null);

export function PastGames(): VNode {
  const [pages, setPages] = useState<GamePage[]>([]);
  const wanted = useStore(pagesWanted);
  const next = pages.at(-1)?.nextCursor;
  const request = useRequest(
    pages.length < wanted && next !== null ? (next ?? 'newest') : null,
    () => fetchGames(next ?? undefined),
    (page) => setPages([...pages, page]),
  );
  const games = pages.flatMap((page) => page.items);
  return (
    <section class="card stack">
      <h2>Past games</h2>
      <ul class="past-games">
        {games.map((game) => (
          <PastGame key={game.id} game={game} />
        ))}
      </ul>
      {pages.length > 0 && games.length === 0 && <p class="faint">None yet.</p>}
      <Progress of={request}>Fetching your games…</Progress>
      {next && <Button onPress={() => pagesWanted.update(() => pages.length + 1)}>Older games</Button>}
    </section>
  );
}

function PastGame({ game }: { game: Game }): VNode {
  const link = useRef<HTMLAnchorElement>(null);
  useLayoutEffect(() => {
    if (openedGame.get() !== game.id) return;
    link.current?.focus({ preventScroll: true });
    link.current?.scrollIntoView({ block: 'center' });
  }, []);
  return (
    <li>
      <a
        ref={link}
        href={addressOf({ screen: 'game', id: game.id })}
        onClick={() => openedGame.update(() => game.id)}
      >
        <span>
          <strong>{nameGame(game)}</strong> {game.mode !== 'random' && nameBoard(game)}{' '}
          <time class="faint" dateTime={game.date ?? game.createdAt}>
            {game.date ? describeDay(game.date) : DATE.format(new Date(game.createdAt))}
          </time>
        </span>{' '}
        <Badge tone={TONES[game.status]}>{describeOutcome(game)}</Badge>
      </a>
    </li>
  );
}
