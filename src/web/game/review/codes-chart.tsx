import './codes-chart.css';
import type { VNode } from 'preact';
import type { ReviewedTurn } from '../../../client/types.js';
import { type Board, countCodes } from '../../../core/board.js';

/** On a logarithmic scale, where an equal step is an equal amount learned. */
export function CodesChart({ board, turns }: { board: Board; turns: ReviewedTurn[] }): VNode {
  const codes = countCodes(board);
  const counts = [codes, ...turns.map((turn) => turn.candidatesAfter)];
  return (
    <table class="codes-chart">
      <caption>
        <strong>Codes left</strong> <span class="faint">on a logarithmic scale</span>
      </caption>
      <tbody>
        {counts.map((count, turn) => (
          <tr key={turn}>
            <th scope="row">{turn === 0 ? 'Start' : `Guess ${turn}`}</th>
            <td>
              {count !== null && (
                <span class="codes-bar" style={{ '--share': Math.log(count) / Math.log(codes) }} />
              )}
            </td>
            <td>{count?.toLocaleString('en') ?? 'not counted'}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
