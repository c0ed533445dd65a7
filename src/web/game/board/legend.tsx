import './legend.css';
import type { VNode } from 'preact';
import { symbolsOf } from '../../../core/code.js';
import type { Rules } from '../../../core/rules.js';
import { LoneMark } from './marks.js';

/** Keys, set apart by spaces, and what they do. */
export type Keys = Record<string, string>;

/** The keyboard's side of a screen. */
export function KeyGuide({ keys }: { keys: Keys }): VNode {
  return (
    <ul class="key-guide" aria-label="Keys">
      {Object.entries(keys).map(([names, effect]) => (
        <li key={effect}>
          {names.split(' ').map((name) => (
            <kbd key={name}>{name}</kbd>
          ))}{' '}
          {effect}
        </li>
      ))}
    </ul>
  );
}

export const ROW_KEYS = { Enter: 'Check', '← →': 'Move' };
export const TUTOR_KEY = { K: 'What do I know?' };

export function keysInPlay(rules: Rules): Keys {
  const symbols = symbolsOf(rules);
  const colorKeys = [`1–${symbols.slice(0, 9).at(-1)}`, ...symbols.slice(9)].join(' ');
  const tools = { '↑ ↓': 'Change colour', C: 'Copy a row', H: 'Hold a peg', X: 'Rule out' };
  const aids = rules.hints !== false && { '?': 'Hint', ...TUTOR_KEY };
  return { [colorKeys]: 'Place', ...ROW_KEYS, ...tools, ...aids };
}

export function MarkLegend(): VNode {
  return (
    <ul class="legend">
      <li>
        <LoneMark mark="black" /> Right colour, right place
      </li>
      <li>
        <LoneMark mark="white" /> Right colour, wrong place
      </li>
    </ul>
  );
}
