import './marks.css';
import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Feedback } from '../../../core/feedback.js';
import { explainMarks, type Mark } from '../../../core/score.js';
import type { Code } from '../../../core/written.js';
import { describeFeedback, spell } from '../../data/words.js';
import { OwnColors, Pegs } from './peg.js';

/** A black mark is round and a white one is a diamond, so that shade alone never has to tell them apart. */
export function MarkPeg({ mark }: Pick<Mark, 'mark'>): VNode {
  return <span key={mark} class={`mark ${mark}`} />;
}

/** One mark on a plate of its own, for use in text. */
export function LoneMark({ mark }: Pick<Mark, 'mark'>): VNode {
  return (
    <span class="marks lone">
      <MarkPeg mark={mark} />
    </span>
  );
}

function listMarks(pegs: number, { black, white }: Feedback): Mark['mark'][] {
  return Array.from({ length: pegs }, (_, hole) => {
    if (hole < black) return 'black';
    return hole < black + white ? 'white' : 'none';
  });
}

interface MarksProps {
  pegs: number;
  feedback?: Feedback;
  waiting?: boolean;
}

/** The small plate beside a row. */
export function Marks({ pegs, feedback, waiting }: MarksProps): VNode {
  const holes = listMarks(pegs, feedback ?? { black: 0, white: 0 });
  return (
    <span
      class={`marks ${waiting ? 'awaited' : ''}`}
      style={{ '--across': pegs <= 3 ? pegs : Math.ceil(pegs / 2) }}
      role="img"
      aria-label={feedback ? describeFeedback(feedback) : 'No feedback yet'}
    >
      {holes.map((mark, hole) => (
        <MarkPeg key={hole} mark={mark} />
      ))}
    </span>
  );
}

/** What a row's marks say, with each kind of mark beside its meaning. */
export function MarksInWords({ feedback: { black, white } }: { feedback: Feedback }): VNode {
  if (black + white === 0) return <>No marks: none of these colours is in the secret.</>;
  const pegsAre = (count: number): string => (count === 1 ? '1 peg is' : `${count} pegs are`);
  return (
    <>
      {black > 0 && (
        <>
          <LoneMark mark="black" /> {pegsAre(black)} the right colour in the right place.{' '}
        </>
      )}
      {white > 0 && (
        <>
          <LoneMark mark="white" /> {pegsAre(white)} the right colour in the wrong place.{' '}
        </>
      )}
      The marks do not say which.
    </>
  );
}

const MARK_NAMES = { black: 'Black', white: 'White', none: 'No mark' };

/** Why a guess earned its feedback, peg by peg. */
export function Explanation({ secret, guess }: { secret: Code; guess: Code }): VNode {
  const names = useContext(OwnColors);
  const named = (code: Code): string[] => [...code].map((symbol) => spell(symbol, names));
  return (
    <ol class="explanation">
      {explainMarks(named(secret), named(guess)).map(({ mark, reason }, hole) => (
        <li key={hole}>
          <Pegs code={guess[hole]} />
          <LoneMark mark={mark} />
          <span>
            <strong>{MARK_NAMES[mark]}:</strong> {reason}.
          </span>
        </li>
      ))}
    </ol>
  );
}
