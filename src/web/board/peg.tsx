import './peg.css';
import type { VNode } from 'preact';
import type { Code } from '../../core/code.js';
import { spell } from './words.js';

/** A code peg, which always shows its symbol; or the hole for one. */
export function Peg({ symbol }: { symbol: string | null }): VNode {
  // The key makes a changed peg a new element, which drops into its hole.
  return (
    <span key={symbol} class={symbol ? 'peg' : 'hole'} data-symbol={symbol}>
      {symbol}
    </span>
  );
}

export function Pegs({ code }: { code: Code }): VNode {
  return (
    <span class="pegs" style={{ '--count': code.length }} role="img" aria-label={spell(code)}>
      {[...code].map((symbol, hole) => (
        <Peg key={hole} symbol={symbol} />
      ))}
    </span>
  );
}

export function Holes({ count }: { count: number }): VNode {
  return (
    <span class="pegs">
      {Array.from({ length: count }, (_, hole) => (
        <Peg key={hole} symbol={null} />
      ))}
    </span>
  );
}
