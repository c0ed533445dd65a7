import { createRequire } from 'node:module';
import { Piscina } from 'piscina';

/** Calls the exported functions of a module, by name, on other threads. */
export type RunOnThread<Module> = <Name extends keyof Module & string>(
  name: Name,
  request: Module[Name] extends (request: infer Request) => unknown ? Request : never,
) => Promise<Module[Name] extends (request: never) => infer Result ? Result : never>;

/** For long work in a terminal. `path` is the module's, from the solver's folder, once built. */
export async function withThreads<Module, Result>(
  path: string,
  threads: number,
  work: (run: RunOnThread<Module>) => Promise<Result>,
): Promise<Result> {
  const filename = createRequire(import.meta.url).resolve(`#dist/src/solver/${path}`);
  const pool = new Piscina({ filename, minThreads: threads, maxThreads: threads });
  try {
    return await work((name, request) => pool.run(request, { name }));
  } finally {
    await pool.destroy();
  }
}
