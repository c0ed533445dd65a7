import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { History } from '../../../core/history.js';
import type { Code } from '../../../core/written.js';
import { maxGuessesOf, type PlayState } from '../../data/play-state.js';
import { WoodenBoard } from '../../game/board/board.js';
import { Marks } from '../../game/board/marks.js';
import { Pegs } from '../../game/board/peg.js';
import { EmptyRows, Row } from '../../game/board/row.js';
import { Scoreboard, type Side } from '../../game/match/score.js';
import { ROWS_AT_FIRST } from '../../game/play/game-board.js';
import { useMedia } from '../../ui/hooks.js';

interface BoardsProps {
  sides: [Side, Side];
  state: PlayState;
  /** The player's own board. */
  yours: VNode;
  /** The opponent's guesses at the player's secret. */
  theirs: { label: string; secret: Code; turns: History };
}

/** Both boards side by side where they fit, and otherwise one tap apart. */
export function Boards({ sides, state, yours, theirs }: BoardsProps): VNode {
  const { pegs } = state.rules;
  const fitsBoth = useMedia(`(width >= ${pegs < 6 ? 60 : 78}rem)`);
  const [shown, setShown] = useState(0);
  // Nobody should place a peg unseen.
  useLayoutEffect(() => setShown(0), [JSON.stringify(state.draft)]);
  const rows = Math.min(maxGuessesOf(state), ROWS_AT_FIRST);
  return (
    <div class={`boards ${fitsBoth ? 'both' : ''}`}>
      <Scoreboard sides={sides} tabs={fitsBoth ? undefined : { shown, onShow: setShown }} />
      {(fitsBoth || shown === 0) && yours}
      {(fitsBoth || shown === 1) && (
        <WoodenBoard pegs={pegs} rows={rows} shield="Yours" secret={theirs.secret} label={theirs.label}>
          {theirs.turns.map((turn, index) => (
            <Row key={index} number={index + 1} state={turn.black === pegs ? 'solved' : undefined}>
              <Pegs code={turn.guess} />
              <Marks pegs={pegs} feedback={turn} />
            </Row>
          ))}
          <EmptyRows pegs={pegs} first={theirs.turns.length + 1} last={rows} />
        </WoodenBoard>
      )}
    </div>
  );
}
