import { type Board, parseBoard } from '../core/board.js';
import { parseCode } from '../core/parse-code.js';
import { parseHistory } from '../core/parse-history.js';
import type { Solver } from '../solver/pool/pool.js';
import type { Advice, Candidates, Evaluation, Position, Review, StrategyOptions } from '../solver/types.js';
import type { Caller } from './context.js';

type PositionFields = Partial<Board> & { history?: unknown };
type StrategyFields = Omit<StrategyOptions, 'opening'> & { opening?: unknown };
type EvaluationFields = Partial<Board> & StrategyFields & { tree?: unknown; includeTree?: boolean };

/** Reads what people wrote, and hands the solver only canonical requests, which its cache can recognise. */
export class Solving {
  constructor(private readonly solver: Solver) {}

  async nextGuess(caller: Caller, fields: PositionFields & StrategyFields = {}): Promise<Advice> {
    const position = parsePosition(fields);
    return this.solver.run('nextGuess', { ...position, ...parseStrategy(position.board, fields) }, caller);
  }

  async findCandidates(
    caller: Caller,
    fields: PositionFields & { limit?: number } = {},
  ): Promise<Candidates> {
    return this.solver.run('findCandidates', { ...parsePosition(fields), limit: fields.limit }, caller);
  }

  async review(caller: Caller, fields: PositionFields = {}): Promise<Review> {
    return this.solver.run('review', parsePosition(fields), caller);
  }

  async evaluate(caller: Caller, fields: EvaluationFields = {}): Promise<Evaluation> {
    const { tree, includeTree } = fields;
    const board = parseBoard(fields);
    return this.solver.run('evaluate', { board, ...parseStrategy(board, fields), tree, includeTree }, caller);
  }
}

function parsePosition(fields: PositionFields): Position {
  const board = parseBoard(fields);
  return { board, history: parseHistory(board, fields.history) };
}

function parseStrategy(board: Board, fields: StrategyFields): StrategyOptions {
  const { strategy, consistentOnly, seed } = fields;
  const opening = fields.opening === undefined ? undefined : parseCode(board, fields.opening, '/opening');
  return { strategy, consistentOnly, opening, seed };
}
