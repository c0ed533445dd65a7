import type { VNode } from 'preact';
import { type History, turnsRulingOut } from '../../../core/history.js';
import { score } from '../../../core/score.js';
import type { Code } from '../../../core/written.js';
import { describeFeedback } from '../../data/words.js';
import { Explanation } from '../../game/board/marks.js';
import { Pegs } from '../../game/board/peg.js';
import { listRows } from '../../game/words.js';
import { useAnnouncement } from '../../ui/announcer.js';

/** The rows that were misjudged, each with what it should have got and why. */
export function Slips({ turns, secret }: { turns: History; secret: Code }): VNode {
  const rows = turnsRulingOut(secret, turns);
  const headline = `The slip is in ${listRows(rows)}`;
  useAnnouncement(headline);
  return (
    <>
      <h2>{headline}</h2>
      <p class="cluster faint">
        Your secret is <Pegs code={secret} />
      </p>
      {rows.map((row) => {
        const turn = turns[row - 1];
        return (
          <div key={row} class="stack">
            <p>
              Row {row} earns <strong>{describeFeedback(score(secret, turn.guess))}</strong>, and you gave it{' '}
              {describeFeedback(turn)}.
            </p>
            <Explanation secret={secret} guess={turn.guess} />
          </div>
        );
      })}
    </>
  );
}
