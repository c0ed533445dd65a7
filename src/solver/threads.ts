import { createRequire } from 'node:module';
import { Piscina } from 'piscina';

/** Where a module of the solver is once built. A thread needs JavaScript even when the caller runs from source. */
export function builtFile(path: string): string {
  return createRequire(import.meta.url).resolve(`#dist/src/solver/${path}`);
}

/** Calls the exported functions of a module, by name, on other threads. */
export type RunOnThread<Module> = <Name extends keyof Module & string>(
  name: Name,
  request: Module[Name] extends (request: infer Request) => unknown ? Request : never,
) => Promise<Module[Name] extends (request: never) => infer Result ? Result : never>;

/** Starts threads that run the module at `path`, for one long piece of work such as an arena, and ends them after it. */
export async function withThreads<Module, Result>(
  path: string,
  threads: number,
  work: (run: RunOnThread<Module>) => Promise<Result>,
): Promise<Result> {
  const pool = new Piscina({ filename: builtFile(path), minThreads: threads, maxThreads: threads });
  try {
    return await work((name, request) => pool.run(request, { name }));
  } finally {
    await pool.destroy();
  }
}
