import './explanation.css';
import type { VNode } from 'preact';
import type { Code } from '../../core/code.js';
import { explainMarks } from '../../core/explain.js';
import { LoneMark } from './marks.js';
import { Pegs } from './peg.js';

const MARK_NAMES = { black: 'Black', white: 'White', none: 'No mark' };

/** Why a guess earned its feedback, peg by peg. */
export function Explanation({ secret, guess }: { secret: Code; guess: Code }): VNode {
  return (
    <ol class="explanation">
      {explainMarks(secret, guess).map(({ mark, reason }, hole) => (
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
