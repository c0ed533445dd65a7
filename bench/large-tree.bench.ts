import { benchmark, report } from './benchmark.js';
import { post, withServer } from './server.js';

const BOARD = { pegs: 5, colors: 8 };

export default benchmark({
  summary: "how long the event loop is held while a caller's whole 5×8 strategy is evaluated",
  flags: {},
  run: () =>
    withServer({}, async ({ url }) => {
      // Each reading of the metrics starts Node's own record of the loop's delays afresh.
      const longestHold = async (): Promise<number> => {
        const metrics = await (await fetch(`${url}/metrics`)).text();
        return 1000 * Number(/^nodejs_eventloop_lag_max_seconds (\S+)/m.exec(metrics)?.[1]);
      };
      const { tree } = await post<{ tree: object }>(`${url}/solver/evaluations`, {
        ...BOARD,
        includeTree: true,
      });
      await longestHold();
      await post(`${url}/solver/evaluations`, { ...BOARD, tree });
      report('the tree', JSON.stringify(tree).length / 1000, 'kB');
      report('the longest hold, with the 10 ms between two samples', await longestHold(), 'ms', {
        atMost: 50,
      });
    }),
});
