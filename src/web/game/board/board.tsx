import './board.css';
import type { ComponentChildren, VNode } from 'preact';
import type { Code } from '../../../core/written.js';
import { Pegs } from './peg.js';

interface BoardProps {
  pegs: number;
  /** How many rows should fit on the screen. */
  rows: number;
  /** Lifts the shield. */
  secret?: Code;
  /** Written on the shield. Without it there is none. */
  shield?: string;
  /** Tells it from another board on the same screen. */
  label?: string;
  children: ComponentChildren;
}

export function WoodenBoard({ pegs, rows, secret, shield, label = 'Board', children }: BoardProps): VNode {
  return (
    <div class="board-space">
      <section class="board" aria-label={label} tabIndex={-1} style={{ '--pegs': pegs, '--rows': rows }}>
        {shield && (
          <div class={`shield ${secret ? 'lifted' : ''}`}>
            <span class="shield-name">{shield}</span>
            {secret ? <Pegs code={secret} /> : <Covered pegs={pegs} />}
          </div>
        )}
        <ol>{children}</ol>
      </section>
    </div>
  );
}

function Covered({ pegs }: { pegs: number }): VNode {
  return (
    <span class="pegs" role="img" aria-label="hidden">
      {Array.from({ length: pegs }, (_, hole) => (
        <span key={hole} class="peg">
          ?
        </span>
      ))}
    </span>
  );
}
