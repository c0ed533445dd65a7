import { countCodes, describeBoard } from '../core/board.js';
import { invalidRequest, tooLarge } from '../core/error.js';
import { counted } from '../core/words.js';
import { SECOND, withinBudget } from './budget.js';
import { MAX_EVALUATED_CODES } from './limits.js';
import { parseConfig } from './play/config.js';
import { playOut } from './play/play-out.js';
import { playerFor } from './play/player.js';
import { ListedState } from './state/listed.js';
import { Tally } from './tally.js';
import { parseTree, treePlayer } from './tree.js';
import type { Evaluation, EvaluationRequest } from './types.js';

const EVALUATION_WORK = 30 * SECOND;
const STRATEGY_FIELDS = ['strategy', 'consistentOnly', 'opening', 'seed'] as const;
const USE_THE_ARENA = '"mastermind arena" has no such limit.';

/** Plays a built-in strategy, or the caller's own tree, against every secret. */
export function evaluate(request: EvaluationRequest): Evaluation {
  const { board } = request;
  if (countCodes(board) > MAX_EVALUATED_CODES) {
    throw tooLarge(
      `${describeBoard(board)} has ${counted(countCodes(board), 'code')}, and an evaluation takes up to ${counted(MAX_EVALUATED_CODES, 'code')}. ${USE_THE_ARENA}`,
    );
  }
  const clash = STRATEGY_FIELDS.find((field) => request[field] !== undefined);
  if (request.tree !== undefined && clash !== undefined) {
    throw invalidRequest(`A tree is a whole strategy: send it without ${clash}.`, `/${clash}`);
  }
  const own =
    request.tree === undefined
      ? undefined
      : treePlayer(parseTree(request.treeNotation ?? board, request.tree));
  const config = parseConfig(board, request);

  return withinBudget(EVALUATION_WORK, board, USE_THE_ARENA, (budget) => {
    const start = ListedState.after(board, []);
    const tally = new Tally();
    const tree = playOut(own ?? playerFor(board, config, budget), start, (secret, turn) =>
      tally.add(secret, turn),
    );
    return request.includeTree ? { ...tally.evaluation(), tree } : tally.evaluation();
  });
}
