import type { Board } from '../../core/board.js';
import type { Code } from '../../core/code.js';
import type { History } from '../../core/history.js';
import { type Budget, SECOND } from '../budget.js';
import { playerFor } from '../play/player.js';
import { parseStyle } from '../play/style.js';
import { type Standing, standingAfter } from '../standing.js';
import { ESTIMATE_WORK, estimateFigures, type Figures, proveFigures } from './figures.js';

const PROOFS_WORK = SECOND;

/** As much as the budget allowed to be learnt of one turn. */
export interface Study {
  before?: Standing;
  after?: Standing;
  figures?: Figures;
  exact: boolean;
  hint?: Code;
}

/** Works from the last turn back, so that if the budget runs out only the dearest turns go without. */
export function studyTurns(board: Board, history: History, last: Standing, budget: Budget): Study[] {
  const proofs = budget.share(PROOFS_WORK);
  const optimal =
    last.situation && playerFor(last.situation.table, parseStyle(board, { strategy: 'optimal' }), proofs);
  const studies: Study[] = history.map(() => ({ exact: false }));

  const study = (index: number): void => {
    const own = studies[index];
    const next: Study | undefined = studies[index + 1];
    const turn = history[index];
    const earlier = history.slice(0, index);
    const after = next?.before ?? last;
    own.after = after;
    // A repeated guess leaves the position as it was.
    const isRepeat = earlier.some(({ guess }) => guess === turn.guess);
    const before = isRepeat ? after : standingAfter(board, earlier, budget);
    own.before = before;

    const { situation } = before;
    own.figures = optimal && situation && proofs.attempt(() => proveFigures(optimal, situation, turn));
    own.exact = own.figures !== undefined;
    // A guess that loses nothing needs no excuse, and no hint loses a whole guess.
    if (own.figures?.loss === 0 || own.figures?.loss === 1) return;
    own.hint = (isRepeat && next?.hint) || before.choose(parseStyle(board), budget).guess;
    if (own.exact) return;

    budget.spend(ESTIMATE_WORK);
    const estimate = estimateFigures(board, before, after, turn, own.hint);
    // Taking what is left from the next turn's own figures makes estimates add up over a game, as proofs do.
    own.figures = { ...estimate, left: next?.figures?.best ?? estimate.left };
  };
  budget.attempt(() => {
    for (let index = history.length - 1; index >= 0; index--) study(index);
  });
  return studies;
}
