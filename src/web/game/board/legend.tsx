import './legend.css';
import type { VNode } from 'preact';
import { symbolsOf } from '../../../core/code.js';
import type { Rules } from '../../../core/rules.js';
import { LoneMark } from './marks.js';

/** The keyboard's side of a screen: keys, set apart by spaces, and what they do. */
export function KeyGuide({ keys }: { keys: [keys: string, effect: string][] }): VNode {
  return (
    <ul class="key-guide" aria-label="Keys">
      {keys.map(([names, effect]) => (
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

const KEYS: [string, string][] = [
  ['Enter', 'Check'],
  ['← →', 'Move'],
  ['↑ ↓', 'Change colour'],
  ['C', 'Copy a row'],
  ['H', 'Hold a peg'],
  ['X', 'Rule out'],
];

/** What the marks mean, and the keys: those of a game in play, unless others are given. */
export function Legend({ rules, keys }: { rules: Rules; keys?: [string, string][] }): VNode {
  const symbols = symbolsOf(rules);
  const colorKeys = [`1–${symbols.slice(0, 9).at(-1)}`, ...symbols.slice(9)].join(' ');
  const aids: typeof KEYS =
    rules.hints === false
      ? []
      : [
          ['?', 'Hint'],
          ['K', 'What do I know?'],
        ];
  return (
    <>
      <MarkLegend />
      <KeyGuide keys={keys ?? [[colorKeys, 'Place'], ...KEYS, ...aids]} />
    </>
  );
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
