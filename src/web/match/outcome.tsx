import '../board/verdict.css';
import type { ComponentChildren, VNode } from 'preact';
import type { Code } from '../../core/code.js';
import { Pegs } from '../board/peg.js';
import { spell } from '../board/words.js';
import { addressOf, type Route } from '../shell/route.js';
import { MOMENT_MS, useElapsed } from '../state/use-elapsed.js';
import { useKeys } from '../state/use-keys.js';
import { useAnnouncement } from '../ui/announcer.js';
import { Button, LinkButton } from '../ui/button.js';

interface OutcomeProps {
  headline: string;
  secret: Code;
  review: Route;
  /** What follows, unless the other player is awaited. */
  next?: { name: string; onPress(): void };
  children?: ComponentChildren;
}

/** The end of a game in a match. */
export function Outcome({ headline, secret, review, next, children }: OutcomeProps): VNode {
  useAnnouncement(`${headline}. The secret was ${spell(secret)}.`);
  useKeys((key) => (key === 'P' ? next?.onPress : undefined));
  // The button appears where Check was.
  const isSettled = useElapsed(MOMENT_MS);
  return (
    <div class="verdict stack">
      <h2>{headline}</h2>
      <p class="cluster faint">
        The secret was <Pegs code={secret} />
      </p>
      {children}
      <div class="cluster">
        <LinkButton icon="chart" href={addressOf(review)}>
          Review
        </LinkButton>
        {next && (
          <Button look="primary" disabled={!isSettled} onPress={next.onPress}>
            {next.name}
          </Button>
        )}
      </div>
    </div>
  );
}
