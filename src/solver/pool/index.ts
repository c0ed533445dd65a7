import { type PoolOptions, SolverPool } from './solver-pool.js';

export type * from './pool.js';
export type { SolverPool };

export function createSolverPool(options: PoolOptions): SolverPool {
  return new SolverPool(options);
}
