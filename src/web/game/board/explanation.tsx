import './explanation.css';
import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { explainMarks } from '../../../core/score.js';
import type { Code } from '../../../core/written.js';
import { spell } from '../../data/words.js';
import { LoneMark } from './marks.js';
import { OwnColors, Pegs } from './peg.js';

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
