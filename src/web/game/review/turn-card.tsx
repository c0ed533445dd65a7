import type { ComponentChildren, VNode } from 'preact';
import type { ReviewedTurn } from '../../../client/types.js';
import type { Circumstances } from '../../../client/words.js';
import type { Turn } from '../../../core/history.js';
import type { Code } from '../../../core/written.js';
import { addressOf, type Route } from '../../data/route.js';
import { describeFeedback } from '../../data/words.js';
import { Badge } from '../../ui/figures.js';
import { Explanation, Marks } from '../board/marks.js';
import { Pegs } from '../board/peg.js';
import { describeCost, describeFit, describeLuck, toneOf } from './words.js';

interface TurnCardProps {
  number: number;
  turn: Turn;
  secret: Code;
  /** Missing until the solver has answered. */
  verdict?: ReviewedTurn;
  circumstances: Circumstances;
  /** The position in which it was played. */
  analysis: Route;
  /** Goes under the verdict. */
  children?: ComponentChildren;
}

export function TurnCard({
  number,
  turn,
  secret,
  verdict,
  circumstances,
  analysis,
  children,
}: TurnCardProps): VNode {
  const pegs = secret.length;
  const better = verdict?.grade !== 'best' && verdict?.bestGuess;
  return (
    <li class="turn-card card stack">
      <header class="cluster" style={{ '--pegs': pegs }}>
        <h2>
          <span class="unseen">Guess </span>
          {number}
        </h2>
        <Pegs code={turn.guess} />
        <Marks pegs={pegs} feedback={turn} />
        {verdict?.grade && <Badge tone={toneOf(verdict)}>{verdict.grade}</Badge>}
      </header>
      {verdict && (
        <p>
          {describeCost(verdict)} {describeFit(verdict)} {describeLuck(verdict, circumstances)}
        </p>
      )}
      {children}
      {better && better !== turn.guess && (
        <p class="cluster faint">
          {verdict.grade ? 'Better was' : 'The solver would play'} <Pegs code={better} />
          {verdict.bestConsistent === false && (
            <span>It is a probe: it cannot be the secret, but it narrows the field.</span>
          )}
        </p>
      )}
      <a href={addressOf(analysis)}>Analyse guess {number}</a>
      <details>
        <summary>Why {describeFeedback(turn)}?</summary>
        <Explanation secret={secret} guess={turn.guess} />
      </details>
    </li>
  );
}
