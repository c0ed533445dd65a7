import './peg.css';
import { createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Code } from '../../../core/written.js';
import { type ColorNames, nameColor, spell } from '../../data/words.js';

/** The colours of the player's own set, for all the pegs inside. */
export const OwnColors = createContext<ColorNames>(undefined);

/** A code peg, which always shows its symbol; or the hole for one. */
export function Peg({ symbol }: { symbol: string | null }): VNode {
  const names = useContext(OwnColors);
  // The key makes a changed peg a new element, which drops into its hole.
  return (
    <span key={symbol} class={symbol ? 'peg' : 'hole'} data-color={symbol && nameColor(symbol, names)}>
      {symbol}
    </span>
  );
}

export function Pegs({ code, label }: { code: Code; label?: string }): VNode {
  const names = useContext(OwnColors);
  return (
    <span class="pegs" style={{ '--count': code.length }} role="img" aria-label={label ?? spell(code, names)}>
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
