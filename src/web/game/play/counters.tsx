import './counters.css';
import type { VNode } from 'preact';
import { guessesOf, maxGuessesOf, type PlayState, turnsOf } from '../../data/play-state.js';
import { countCandidates, positionOf } from '../../data/solver-api.js';
import { localStore, useStore } from '../../data/store.js';
import { useRequest } from '../../data/use-request.js';
import { useAnnouncement } from '../../ui/announcer.js';
import { Switch } from '../../ui/fields.js';
import { countGuesses, describeCodesLeft } from '../words.js';

const savedCounting = localStore('counting', false);

/** The guesses left and, for those who want it, the codes left. */
export function Counters({ state }: { state: PlayState }): VNode {
  const isCounting = useStore(savedCounting);
  const position = positionOf(state.rules, turnsOf(state));
  const { data, error } = useRequest(isCounting ? JSON.stringify(position) : null, (signal) =>
    countCandidates(position, signal),
  );
  const count = data === undefined ? undefined : describeCodesLeft(data);
  useAnnouncement(count);
  const standIn = error ? 'No count for now' : 'Codes left';
  return (
    <div class="cluster spread counters">
      <strong>{countGuesses(maxGuessesOf(state) - guessesOf(state).length)} left</strong>
      <Switch
        label={count ?? standIn}
        value={isCounting}
        onChange={(value) => savedCounting.update(() => value)}
      />
    </div>
  );
}
