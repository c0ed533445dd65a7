import type { VNode } from 'preact';
import { playTurn } from '../../../core/history.js';
import { WoodenBoard } from '../../game/board/board.js';
import { Explanation, LoneMark } from '../../game/board/peg.js';
import { Button } from '../../ui/button.js';
import { Card, Page } from '../../ui/page.js';
import styles from './rules.module.css';

const SECRET = '1343';
const GUESS = '1132';

export function RulesScreen(): VNode {
  return (
    <Page
      title="How to play"
      intro="Find the secret row of coloured pegs in as few guesses as you can."
      actions={
        <Button look="primary" href="#/">
          Play
        </Button>
      }
    >
      <div class={`columns ${styles.rules}`}>
        <div class="stack">
          <Card title="Each guess earns marks">
            <p class={`${styles.rule} inline`}>
              <LoneMark mark="black" />
              <span>
                A <strong>black</strong> round mark for each peg of the right colour in the right place.
              </span>
            </p>
            <p class={`${styles.rule} inline`}>
              <LoneMark mark="white" />
              <span>
                A <strong>white</strong> diamond for each peg of the right colour in the wrong place.
              </span>
            </p>
            <p>
              The order of the marks does not say which pegs earned them. When they are all black, you have
              won.
            </p>
          </Card>

          <Card title="When a colour repeats">
            <p>Each peg of the secret answers at most one peg of the guess, and blacks are given first.</p>
            <WoodenBoard
              pegs={SECRET.length}
              turns={[playTurn(SECRET, GUESS)]}
              fit={1}
              shield="Secret"
              secret={SECRET}
            />
            <Explanation secret={SECRET} guess={GUESS} />
          </Card>
        </div>
        <div class="stack">
          <Tips />
          <Card title="For programmers">
            <p>
              This page plays through a public API, and so can your program: see{' '}
              <a href="docs">the API’s documentation</a>.
            </p>
          </Card>
        </div>
      </div>
    </Page>
  );
}

const TIPS = {
  'Make a guess': 'Press or drag a colour for each hole, or type their symbols. Then press Check, or Enter.',
  'Change a peg': 'Press its hole, then another colour.',
  'Copy a row': 'Press an earlier row’s pegs to lay them out again, or its marks to have them explained.',
  Hold: 'A held peg stays in place for the next row.',
  'Rule out': 'Cross colours off as a note to yourself. You can still play them.',
  'Daily code': 'One secret a day for everyone. Win it on its day, day after day, to build a streak.',
  Adversary: 'It fixes no secret, and gives whichever true answer keeps the most codes alive.',
  'Hard mode': 'Each guess must fit all the marks so far. One that does not is explained, and costs nothing.',
  'No hints':
    'A game set up without hints has no count of codes left either. It rests on trust: the solver stays open.',
  'At a real board':
    'Under Solver, press My set to choose your colours and rows. A blank is one more colour.',
};

function Tips(): VNode {
  return (
    <Card title="At the board">
      <dl class="stack tight">
        {Object.entries(TIPS).map(([name, tip]) => (
          <div key={name}>
            <dt>
              <strong>{name}</strong>
            </dt>
            <dd class="faint">{tip}</dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}
