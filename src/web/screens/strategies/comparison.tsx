import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { ignoring } from '../../../client/error.js';
import type { Evaluation, Strategy } from '../../../client/types.js';
import type { Board } from '../../../core/board.js';
import { progressOf, useSolver } from '../../data/requests.js';
import { Histogram } from '../../game/histogram.js';
import { Badge } from '../../ui/badge.js';
import { Figures } from '../../ui/figures.js';
import { Progress } from '../../ui/notice.js';
import styles from './comparison.module.css';

/** Null for a strategy that is beyond the server's budget on this board. */
type Result = Evaluation | null;

/** These search, and on a large board take far longer than all the rest. */
const PLAYED_LAST = ['best', 'optimal'];

export function Comparison({ board, strategies }: { board: Board; strategies: Strategy[] }): VNode {
  const [results, setResults] = useState<Result[]>([]);
  const order = strategies
    .map(({ name }) => name)
    .sort((a, b) => PLAYED_LAST.indexOf(a) - PLAYED_LAST.indexOf(b));
  // One at a time: the server shares its solver among everyone.
  const playing = order.at(results.length);
  const request = useSolver(playing ? ['evaluation', board, playing] : null, (api) =>
    api.evaluateStrategy({ ...board, strategy: playing }).catch(ignoring('too-large')),
  );
  useLayoutEffect(() => {
    if (request.data !== undefined) setResults([...results, request.data]);
  }, [playing, request.data]);

  const evaluations = results.filter((result) => result !== null);
  const scale = {
    columns: Math.max(...evaluations.map(({ worstCase }) => worstCase)),
    tallest: Math.max(...evaluations.flatMap(({ solvedIn }) => solvedIn)),
  };
  const fewest = Math.min(...evaluations.map(({ totalGuesses }) => totalGuesses));

  return (
    <ul class={styles.comparison} aria-busy={playing !== undefined}>
      {strategies.map(({ name, description }) => {
        const result = results.at(order.indexOf(name));
        return (
          <li key={name} class="card">
            <div>
              <div class="cluster">
                <h2>{name}</h2>
                {result && !playing && <Standing behind={result.totalGuesses - fewest} />}
              </div>
              <p class="faint">{description}</p>
            </div>
            {result && (
              <>
                <Figures
                  of={{
                    Average: result.averageGuesses.toFixed(3),
                    Worst: result.worstCase,
                    Total: result.totalGuesses.toLocaleString('en'),
                  }}
                />
                <Histogram solvedIn={result.solvedIn} {...scale} />
              </>
            )}
            {result === null && <p class="faint">Too much work for the server on this board.</p>}
            {name === playing && (
              <Progress
                of={progressOf(request)}
                slow="The server takes comparisons in turn, so this one may still be in its queue."
              >
                Playing every secret…
              </Progress>
            )}
            {result === undefined && name !== playing && (
              <p class="faint">Waiting for its turn: they are played one at a time.</p>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function Standing({ behind }: { behind: number }): VNode {
  if (behind === 0) return <Badge tone="good">fewest guesses</Badge>;
  return <Badge tone="neutral">{`+${behind.toLocaleString('en')} in total`}</Badge>;
}
