import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Board, countCodes, describeBoard } from '../../../core/board.js';
import { counted } from '../../../core/words.js';
import { MAX_EVALUATED_CODES } from '../../../solver/types.js';
import { renameVisit } from '../../data/navigation.js';
import { progressOf, useSolver } from '../../data/requests.js';
import { BoardPicker } from '../../game/rules/board-picker.js';
import { Progress, Warning } from '../../ui/notice.js';
import { Page } from '../../ui/page.js';
import { Comparison } from './comparison.js';

export function StrategiesScreen({ firstBoard }: { firstBoard: Board }): VNode {
  const [board, setBoard] = useState(firstBoard);
  const strategies = useSolver(['strategies'], (api) => api.listStrategies());
  const choose = (board: Board): void => {
    setBoard(board);
    renameVisit({ screen: 'strategies', board });
  };
  const secrets = countCodes(board);
  return (
    <Page
      title="Strategies"
      intro={`Each one plays all ${counted(secrets, 'secret')}. The bars count the secrets found with 1, 2, 3… guesses.`}
    >
      <BoardPicker board={board} onChange={choose} />
      <Progress of={progressOf(strategies)}>Fetching the strategies…</Progress>
      {secrets > MAX_EVALUATED_CODES ? (
        <Warning>
          The server compares boards of up to {counted(MAX_EVALUATED_CODES, 'secret')}. Choose a smaller one,
          or run “mastermind arena” in a terminal.
        </Warning>
      ) : (
        strategies.data && (
          <Comparison key={describeBoard(board)} board={board} strategies={strategies.data.items} />
        )
      )}
    </Page>
  );
}
