import './verdict.css';
import type { ComponentChildren, VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Code } from '../../../core/written.js';
import { goTo } from '../../data/navigation.js';
import { addressOf, type Route } from '../../data/route.js';
import { spell } from '../../data/words.js';
import { useAnnouncement } from '../../ui/announcer.js';
import { Button, type Command } from '../../ui/button.js';
import { MOMENT_MS, useElapsed } from '../../ui/hooks.js';
import { useKeys } from './keys.js';
import { OwnColors, Pegs } from './peg.js';

interface OutcomeProps {
  headline: string;
  secret: Code;
  review: Route;
  /** What follows, unless another player is awaited. */
  next?: Command;
  children?: ComponentChildren;
}

/** The end of a game that stands alone, in either role. */
export function Verdict({ onAgain, ...outcome }: Omit<OutcomeProps, 'next'> & { onAgain(): void }): VNode {
  useKeys((key) => (key === 'R' ? () => goTo(outcome.review) : undefined));
  return <Outcome {...outcome} next={{ name: 'Play again', onPress: onAgain }} />;
}

/** The end of any game. */
export function Outcome({ headline, secret, review, next, children }: OutcomeProps): VNode {
  useAnnouncement(`${headline}. The secret was ${spell(secret, useContext(OwnColors))}.`);
  useKeys((key) => (key === 'P' ? next?.onPress : undefined));
  // The button appears where Check was, or where another has just been.
  const isSettled = useElapsed(MOMENT_MS, next?.name);
  return (
    <div class="verdict stack">
      <h2>{headline}</h2>
      <p class="cluster faint">
        The secret was <Pegs code={secret} />
      </p>
      {children}
      <div class="cluster">
        <Button icon="chart" href={addressOf(review)}>
          Review
        </Button>
        {next && (
          <Button look="primary" disabled={!isSettled} onPress={next.onPress}>
            {next.name}
          </Button>
        )}
      </div>
    </div>
  );
}

export const VERDICT_KEYS: [string, string][] = [
  ['P', 'Play again'],
  ['R', 'Review'],
  ['N', 'New game'],
];
