import './counters.css';
import type { VNode } from 'preact';
import { countCandidates, positionOf } from '../api/solver.js';
import { countGuesses, describeCodesLeft } from '../board/words.js';
import { saved, useSaved } from '../state/saved.js';
import { useRequest } from '../state/use-request.js';
import { useAnnouncement } from '../ui/announcer.js';
import { Switch } from '../ui/fields.js';
import { guessesOf, maxGuessesOf, type Table, turnsOf } from './table.js';

const savedCounting = saved('counting', false);

/** The guesses left and, for those who want it, the codes left. */
export function Counters({ table }: { table: Table }): VNode {
  const [isCounting, update] = useSaved(savedCounting);
  const position = positionOf(table.rules, turnsOf(table));
  const { data, trouble } = useRequest(isCounting ? JSON.stringify(position) : null, (signal) =>
    countCandidates(position, signal),
  );
  const count = data === undefined ? undefined : describeCodesLeft(data);
  useAnnouncement(count);
  const standIn = trouble ? 'No count for now' : 'Codes left';
  return (
    <div class="cluster spread counters">
      <strong>{countGuesses(maxGuessesOf(table) - guessesOf(table).length)} left</strong>
      <Switch label={count ?? standIn} value={isCounting} onChange={(value) => update(() => value)} />
    </div>
  );
}
