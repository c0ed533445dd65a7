import './extras.css';
import type { VNode } from 'preact';
import { symbolsOf } from '../../core/code.js';
import { KeyGuide } from '../board/key-guide.js';
import { LoneMark } from '../board/marks.js';
import { addressOf } from '../shell/route.js';
import { Icon } from '../ui/icon.js';
import { isOffered, KINDS, routeTo } from './kinds.js';
import { type Rules, rulesFor } from './rules.js';

const KEYS: [string, string][] = [
  ['Enter', 'Check'],
  ['← →', 'Move'],
  ['↑ ↓', 'Change colour'],
  ['C', 'Copy a row'],
  ['H', 'Hold a peg'],
  ['X', 'Rule out'],
  ['?', 'Hint'],
];

/** What the marks mean, and the keys: those of a game in play, unless others are given. */
export function Legend({ rules, keys }: { rules: Rules; keys?: [string, string][] }): VNode {
  const symbols = symbolsOf(rules);
  const colorKeys = [`1–${symbols.slice(0, 9).at(-1)}`, ...symbols.slice(9)].join(' ');
  return (
    <>
      <ul class="legend">
        <li>
          <LoneMark mark="black" /> Right colour, right place
        </li>
        <li>
          <LoneMark mark="white" /> Right colour, wrong place
        </li>
      </ul>
      <KeyGuide keys={keys ?? [[colorKeys, 'Place'], ...KEYS]} />
    </>
  );
}

/** The other games to be had on this board. */
export function OtherGames({ rules }: { rules: Rules }): VNode {
  return (
    <nav class="other-games" aria-label="Other games">
      {KINDS.filter(({ kind }) => kind !== 'random' && isOffered(kind, rules)).map(({ kind, icon, name }) => (
        <a key={kind} href={addressOf(routeTo(kind, rulesFor(rules)))}>
          <Icon name={icon} /> {name}
        </a>
      ))}
    </nav>
  );
}
